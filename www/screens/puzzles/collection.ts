// What a puzzle is, and those that are built in. The days' puzzles are drawn from these, so their
// file never changes. `packs.ts` has the rest.

import { shortHash } from "../../lib/hash";
import { using } from "../../lib/using";
import type { OwnPuzzle } from "../../store/things/puzzles";
import type { AttemptTerms, Goal } from "../../wasm/play";
import { Game, type Rule } from "../../wasm/play";
import lines from "./collection.json";

const LESSON_LENGTH = 10;
export const GRADES = [1, 2, 3, 4, 5] as const;
const DEFENCES = ["block-four", "stop-three", "stop-attack"] as const;

export const THEMES = [
  "five",
  "block-four",
  "open-four",
  "stop-three",
  "double-three",
  "four-three",
  "double-four",
  "stop-attack",
  "vcf",
  "vct",
  "trap",
] as const;
export type Theme = (typeof THEMES)[number];

export interface Puzzle {
  /** What its progress and its address go by. */
  id: string;
  /** From 1. */
  number: number;
  /** 0 for those that are also in the course. They are offered only as second chances. */
  grade: 0 | (typeof GRADES)[number];
  rule: Rule;
  theme: Theme;
  goal: Goal;
  /** The length of the win. */
  moves: number;
  /** By the engine's work, from about 5 to 95. */
  difficulty: number;
  position: string;
}

export type AnyPuzzle = Puzzle | OwnPuzzle;

/** `moves` are written with no spaces. */
export function idOfPosition(rule: string, moves: string): string {
  return shortHash(rule + moves);
}

/** Reads `rule theme moves-to-win difficulty an-answer position`. */
export function parsePuzzle(line: string): Omit<Puzzle, "id" | "number" | "grade"> {
  const [rule, theme, moves, difficulty, , position = ""] = line.split(" ");
  return {
    rule: rule as Rule,
    theme: theme as Theme,
    goal: DEFENCES.some((defence) => defence === theme) ? "defend" : "win",
    moves: Number(moves),
    difficulty: Number(difficulty),
    position,
  };
}

/** Ten of the course, and then the rest from easy to hard. A grade is a fifth of those. */
export const puzzles = lines.map(parsePuzzle).map((puzzle, index): Puzzle => {
  const share = (index - LESSON_LENGTH) / (lines.length - LESSON_LENGTH);
  const grade = GRADES[Math.floor(share * GRADES.length)] ?? 0;
  return { ...puzzle, id: idOfPosition(puzzle.rule, puzzle.position), number: index + 1, grade };
});

export const graded = puzzles.slice(LESSON_LENGTH);

export function isOwn(puzzle: AnyPuzzle): puzzle is OwnPuzzle {
  return "link" in puzzle;
}

/** A position has one link, in whichever version it was written. Throws for one that is damaged. */
export function ownPuzzle(link: string, goal: Goal): OwnPuzzle {
  return { link: Game.fromLink(link).link(), goal };
}

/** What its progress is kept under. */
export function idOf(puzzle: AnyPuzzle): string {
  return isOwn(puzzle) ? puzzle.link : puzzle.id;
}

/** A slower win is taken too, with a remark. */
export function termsOf(puzzle: AnyPuzzle): AttemptTerms {
  return isOwn(puzzle) ? { goal: puzzle.goal } : { goal: puzzle.goal, moves: puzzle.moves };
}

/** A new game at the puzzle's position. Throws for a link that is damaged. */
export function gameOf(puzzle: AnyPuzzle): Game {
  if (isOwn(puzzle)) return Game.fromLink(puzzle.link);
  const game = new Game({ rule: puzzle.rule });
  game.setMoves(puzzle.position);
  return game;
}

/** Reads something of the puzzle's game. */
export function readGame<T>(puzzle: AnyPuzzle, read: (game: Game) => T): T {
  return using(gameOf(puzzle), read);
}
