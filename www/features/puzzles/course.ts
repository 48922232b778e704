// Which puzzle comes next.

import { isDue, type OwnPuzzle, type Progress } from "../../library/puzzle-progress";
import { type Puzzle, puzzles } from "./collection";

export type AnyPuzzle = Puzzle | OwnPuzzle;

export function idOf(puzzle: AnyPuzzle): string {
  return "link" in puzzle ? puzzle.link : puzzle.id;
}

export function duePuzzles(progress: Progress): AnyPuzzle[] {
  return [...puzzles, ...progress.own].filter((puzzle) => isDue(progress, idOf(puzzle)));
}

/** The first that has been neither solved nor put off until another day. */
export function firstNew<T extends AnyPuzzle>(list: T[], { solved, due }: Progress): T | undefined {
  return list.find((puzzle) => !solved.includes(idOf(puzzle)) && !(idOf(puzzle) in due));
}

/** The lesson goes step by step. Elsewhere, failed puzzles come before new ones. */
export function following(current: AnyPuzzle, progress: Progress): AnyPuzzle | undefined {
  if ("grade" in current && current.grade === 0) return puzzles[current.number];
  const list: AnyPuzzle[] =
    "link" in current ? progress.own : puzzles.filter(({ grade }) => grade > 0);
  const index = list.findIndex((puzzle) => idOf(puzzle) === idOf(current));
  const onwards = [...list.slice(index + 1), ...list.slice(0, Math.max(index, 0))];
  const due = duePuzzles(progress).find((puzzle) => idOf(puzzle) !== idOf(current));
  return due ?? firstNew(onwards, progress);
}
