// Which puzzles are offered, and which comes next.
import { isSolved, type Outcome } from "../../store/puzzle-results";
import type { RuleFilter } from "../../store/things/practice";
import { isDue, type Progress } from "../../store/things/puzzles";
import { openedHomework } from "../../store/things/rooms";
import { type AnyPuzzle, idOf, type Puzzle, type Theme } from "./collection";
import { paramsOf, readHomework } from "./homework-address";
import { allows, knownPuzzles } from "./packs";

export interface Filter {
  rule: RuleFilter;
  theme?: Theme;
}

export function filtered({ rule, theme }: Filter): Puzzle[] {
  return knownPuzzles.value.filter(
    (puzzle) => puzzle.grade > 0 && allows(rule, puzzle.rule) && (!theme || puzzle.theme === theme),
  );
}

/** How it went, if it has been played to its end. */
export function outcomeOf({ outcomes }: Progress, puzzle: AnyPuzzle): Outcome | undefined {
  return outcomes[idOf(puzzle)];
}

export function solvedCount(progress: Progress, list: AnyPuzzle[]): number {
  return list.filter((puzzle) => isSolved(outcomeOf(progress, puzzle))).length;
}

/** Of the site's puzzles, the user's own, and those of the homework that Learn lists. */
export function duePuzzles(progress: Progress): AnyPuzzle[] {
  const homework = openedHomework.value.sets.flatMap(
    (query) => readHomework(paramsOf(query))?.items ?? [],
  );
  const all = [...knownPuzzles.value, ...homework, ...progress.own];
  const due = all.filter((puzzle) => isDue(progress, idOf(puzzle)));
  return [...new Map(due.map((puzzle) => [idOf(puzzle), puzzle])).values()];
}

/** Whether it has been neither finished, nor missed, nor helped with. */
export function isNew({ outcomes, due, help }: Progress, puzzle: AnyPuzzle): boolean {
  return [outcomes, due, help].every((byId) => !(idOf(puzzle) in byId));
}

/** The rest of a list after a puzzle, and then its start. */
export function onwardsFrom<T extends AnyPuzzle>(current: AnyPuzzle, list: T[]): T[] {
  const index = list.findIndex((puzzle) => idOf(puzzle) === idOf(current));
  return [...list.slice(index + 1), ...list.slice(0, Math.max(index, 0))];
}

/** The first that has been neither played to its end nor put off until another day. */
export function firstOpen(list: AnyPuzzle[], progress: Progress): AnyPuzzle | undefined {
  return list.find((puzzle) => !outcomeOf(progress, puzzle) && !(idOf(puzzle) in progress.due));
}
