// Which puzzles are offered, and which comes next.

import type { RuleFilter } from "../../library/practice";
import { isDue, type Progress } from "../../library/puzzle-progress";
import {
  type AnyPuzzle,
  graded,
  idOf,
  isOwn,
  isStep,
  lesson,
  type Puzzle,
  puzzles,
  type Theme,
} from "./collection";

export interface Filter {
  rule: RuleFilter;
  theme?: Theme;
}

export function filtered({ rule, theme }: Filter): Puzzle[] {
  return graded.filter(
    (puzzle) => (rule === "both" || puzzle.rule === rule) && (!theme || puzzle.theme === theme),
  );
}

export function isSolved({ solved }: Progress, puzzle: AnyPuzzle): boolean {
  return solved.includes(idOf(puzzle));
}

export function stepsLeft(progress: Progress): Puzzle[] {
  return lesson.filter((step) => !isSolved(progress, step));
}

export function duePuzzles(progress: Progress): AnyPuzzle[] {
  return [...puzzles, ...progress.own].filter((puzzle) => isDue(progress, idOf(puzzle)));
}

/** The first that has been neither solved nor put off until another day. */
export function firstNew<T extends AnyPuzzle>(list: T[], progress: Progress): T | undefined {
  return list.find((puzzle) => !isSolved(progress, puzzle) && !(idOf(puzzle) in progress.due));
}

/** The rest of a list after a puzzle, and then its start. */
function onwardsFrom<T extends AnyPuzzle>(current: AnyPuzzle, list: T[]): T[] {
  const index = list.findIndex((puzzle) => idOf(puzzle) === idOf(current));
  return [...list.slice(index + 1), ...list.slice(0, Math.max(index, 0))];
}

/**
 * The lesson goes step by step, and then back to any that were skipped. Elsewhere, failed puzzles
 * come before new ones, unless she has chosen a theme.
 */
export function following(
  current: AnyPuzzle,
  progress: Progress,
  filter: Filter,
): AnyPuzzle | undefined {
  if (isStep(current)) {
    const nextStep = lesson[lesson.findIndex(({ id }) => id === idOf(current)) + 1];
    return nextStep ?? stepsLeft(progress).find(({ id }) => id !== idOf(current));
  }
  const list: AnyPuzzle[] = isOwn(current) ? progress.own : filtered(filter);
  const due = duePuzzles(progress).filter((puzzle) => idOf(puzzle) !== idOf(current));
  return (filter.theme ? undefined : due[0]) ?? firstNew(onwardsFrom(current, list), progress);
}
