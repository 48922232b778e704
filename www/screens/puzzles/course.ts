// Which puzzles are offered, and which comes next.
import { isSolved, type Outcome } from "../../store/puzzle-results";
import type { RuleFilter } from "../../store/things/practice";
import { isDue, type Progress } from "../../store/things/puzzles";
import {
  type AnyPuzzle,
  graded,
  idOf,
  isOwn,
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

/** How it went, if it has been played to its end. */
export function outcomeOf({ outcomes }: Progress, puzzle: AnyPuzzle): Outcome | undefined {
  return outcomes[idOf(puzzle)];
}

export function solvedCount(progress: Progress, list: AnyPuzzle[]): number {
  return list.filter((puzzle) => isSolved(outcomeOf(progress, puzzle))).length;
}

export function duePuzzles(progress: Progress): AnyPuzzle[] {
  return [...puzzles, ...progress.own].filter((puzzle) => isDue(progress, idOf(puzzle)));
}

/** The first that has been neither finished nor put off until another day. */
export function firstNew<T extends AnyPuzzle>(list: T[], progress: Progress): T | undefined {
  return list.find((puzzle) => !outcomeOf(progress, puzzle) && !(idOf(puzzle) in progress.due));
}

/** The rest of a list after a puzzle, and then its start. */
export function onwardsFrom<T extends AnyPuzzle>(current: AnyPuzzle, list: T[]): T[] {
  const index = list.findIndex((puzzle) => idOf(puzzle) === idOf(current));
  return [...list.slice(index + 1), ...list.slice(0, Math.max(index, 0))];
}

export function nextNew(current: AnyPuzzle, progress: Progress, filter: Filter) {
  const list: AnyPuzzle[] = isOwn(current) ? progress.own : filtered(filter);
  return firstNew(onwardsFrom(current, list), progress);
}
