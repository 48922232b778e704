// How the first go at each puzzle went. The puzzle rating is worked out from these.
import type { FirstGo } from "../../wasm/play";
import { declare } from "../registry";

export type DatedGo = FirstGo & { id: string; day: number };

const isSound = ({ id, day, solved, puzzle: { theme, difficulty } }: DatedGo) =>
  [id, theme].every((text) => typeof text === "string") &&
  Number.isInteger(day) &&
  typeof solved === "boolean" &&
  difficulty === (difficulty & 255);

/** In the order of play. */
export const firstGoes = declare<{ goes: DatedGo[] }>({
  key: "first-goes",
  version: 1,
  initial: { goes: [] },
  parse({ goes }) {
    if (!(goes as DatedGo[]).every(isSound)) throw new Error("The puzzle rating is damaged.");
    return { goes: goes as DatedGo[] };
  },
  merge(mine, theirs) {
    const known = new Set(mine.goes.map(({ id }) => id));
    const goes = [...mine.goes, ...theirs.goes.filter(({ id }) => !known.has(id))];
    return { goes: goes.sort((a, b) => a.day - b.day) };
  },
});
