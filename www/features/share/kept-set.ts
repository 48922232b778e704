// The puzzles that a teacher gathers, one by one, for homework or a worksheet.
import { store } from "../../lib/store";
import type { PuzzleGoal } from "../../wasm/full";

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

const kept = store("lesson-set", 1, ({ title, items }): PuzzleSet => {
  const isItem = (item: SetItem) => typeof item.save === "string" && GOALS.includes(item.goal);
  if (typeof title !== "string" || !Array.isArray(items) || !items.every(isItem)) {
    throw new Error("This is no set of puzzles.");
  }
  return { title, items };
});

export function isSame(one: SetItem, other: SetItem): boolean {
  return one.save === other.save && one.goal === other.goal;
}

export function readSet(): PuzzleSet {
  return kept.read() ?? { title: "", items: [] };
}

/** Edits what is stored now, which another tab may have added to. */
export function editSet(edit: (set: PuzzleSet) => PuzzleSet) {
  kept.update((set) => edit(set ?? { title: "", items: [] }));
}

export function addToSet(added: SetItem[]) {
  editSet(({ title, items }) => {
    const fresh = added.filter((item) => !items.some((known) => isSame(known, item)));
    return { title, items: [...items, ...fresh] };
  });
}
