// The puzzles that come with the game. `npm run puzzles -- mine` writes their file.

import type { Goal } from "../../engine/coach-results";
import type { Rule } from "../../wasm/slim";
import lines from "./collection.json";

export const LESSON_LENGTH = 10;
export const GRADES = [1, 2, 3, 4, 5] as const;
const DEFENCES = ["block-four", "stop-three", "stop-attack"] as const;

export type Theme =
  | (typeof DEFENCES)[number]
  | "five"
  | "open-four"
  | "double-three"
  | "four-three"
  | "double-four"
  | "vcf"
  | "vct"
  | "trap";

export interface Puzzle {
  /** Stays the same if the collection changes. */
  id: string;
  /** From 1. */
  number: number;
  /** 0 for the lesson. */
  grade: number;
  rule: Rule;
  theme: Theme;
  goal: Goal;
  /** The length of the win. */
  moves: number;
  position: string;
}

/** FNV-1a. */
function hash(text: string): string {
  let value = 0x811c9dc5;
  for (const letter of text) value = Math.imul(value ^ letter.charCodeAt(0), 0x01000193);
  return (value >>> 0).toString(36);
}

/** The lesson, and then the rest from easy to hard. A grade is a fifth of those. */
export const puzzles = lines.map((line, index): Puzzle => {
  const [rule = "", theme, moves, , , position = ""] = line.split(" ");
  const share = (index - LESSON_LENGTH) / (lines.length - LESSON_LENGTH);
  return {
    id: hash(rule + position),
    number: index + 1,
    grade: share < 0 ? 0 : 1 + Math.floor(share * GRADES.length),
    rule: rule as Rule,
    theme: theme as Theme,
    goal: DEFENCES.some((defence) => defence === theme) ? "defend" : "win",
    moves: Number(moves),
    position,
  };
});

export function ofGrade(grade: number): Puzzle[] {
  return puzzles.filter((puzzle) => puzzle.grade === grade);
}

/** Everyone gets the same one. The stride is prime, so all have their day before one returns. */
export function puzzleOfDay(day: number): Puzzle {
  const middling = puzzles.filter(({ grade }) => grade >= 2 && grade <= 4);
  return middling[(day * 7919) % middling.length] as Puzzle;
}
