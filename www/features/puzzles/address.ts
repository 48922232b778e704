// The addresses of the Puzzles screen.

import { GOALS } from "../../engine/coach-results";
import { dayName, dayNamed, today } from "../../lib/days";
import { RULE_FILTERS, readPractice } from "../../library/practice";
import type { Params } from "../../ui/host";
import { type AnyPuzzle, isOwn, isStep, lesson, puzzles, THEMES } from "./collection";
import type { Filter } from "./course";
import { hasCome, puzzleOfDay } from "./daily";
import type { Homework } from "./homework";
import { themeOf } from "./weakness";

/** A puzzle, and the day or the set of homework that it is posed for. */
export interface Posed {
  puzzle: AnyPuzzle;
  day?: number;
  task?: { homework: Homework; index: number };
}

/** Renju comes only when she has chosen it, or a theme that no other rule has. */
export function filterOf(params: Params): Filter {
  const theme = THEMES.find((known) => known === params.theme) ?? themeOf(params.practise ?? "");
  const rule = RULE_FILTERS.find((known) => known === params.rule) ?? readPractice().rule;
  return { theme, rule: theme === "trap" && rule === "freestyle" ? "renju" : rule };
}

/** A theme goes with a puzzle's address, so that Next keeps to it. */
export function puzzleParams(puzzle: AnyPuzzle, filter?: Filter): Params {
  if (isOwn(puzzle)) return { link: puzzle.link, goal: puzzle.goal };
  if (isStep(puzzle)) return { lesson: `${puzzle.number}` };
  return { id: puzzle.id, ...(filter?.theme && { theme: filter.theme, rule: filter.rule }) };
}

export function dayParams(day: number): Params {
  return { day: dayName(day) };
}

/** The puzzle that an address names, "unknown" if there is no such, or nothing for other pages. */
export function posedAt(params: Params): Posed | "unknown" | undefined {
  const { id, link, lesson: step } = params;
  if (params.day !== undefined) {
    const day = dayNamed(params.day);
    return day !== undefined && hasCome(day, today())
      ? { puzzle: puzzleOfDay(day), day }
      : "unknown";
  }
  if (link !== undefined) {
    const goal = GOALS.find((known) => known === params.goal);
    return goal ? { puzzle: { link, goal } } : "unknown";
  }
  if (id === undefined && step === undefined) return undefined;
  const puzzle = lesson[Number(step) - 1] ?? puzzles.find((known) => known.id === id);
  return puzzle ? { puzzle } : "unknown";
}
