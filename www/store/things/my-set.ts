// The puzzles that a teacher gathers, one by one, for homework or a worksheet.
import type { PuzzleGoal } from "../../wasm/full";
import { declare } from "../registry";

/** The game stands at the puzzle's position. */
export interface SetItem {
  save: string;
  goal: PuzzleGoal;
}

export interface PuzzleSet {
  title: string;
  items: SetItem[];
}

const GOALS = ["win", "defend", "improve", "tree"];

export function isSame(one: SetItem, other: SetItem): boolean {
  return one.save === other.save && one.goal === other.goal;
}

export function withItems({ title, items }: PuzzleSet, added: SetItem[]): PuzzleSet {
  const fresh = added.filter((item) => !items.some((known) => isSame(known, item)));
  return { title, items: [...items, ...fresh] };
}

export const mySet = declare<PuzzleSet>({
  key: "lesson-set",
  version: 1,
  initial: { title: "", items: [] },
  parse({ title, items }) {
    const isItem = (item: SetItem) => typeof item.save === "string" && GOALS.includes(item.goal);
    if (typeof title !== "string" || !Array.isArray(items) || !items.every(isItem)) {
      throw new Error("This is no set of puzzles.");
    }
    return { title, items };
  },
  merge: (mine, theirs) => withItems({ ...mine, title: mine.title || theirs.title }, theirs.items),
});
