// The addresses of the Puzzles screen.

import { dayName, dayNamed, today } from "../../lib/days";
import { lang } from "../../locales/text";
import { practice, RULE_FILTERS, type RuleFilter } from "../../store/things/practice";
import { GOALS } from "../../store/things/puzzles";
import type { Params } from "../../ui/navigation";
import { usualRule } from "../../ui/settings";
import { type AnyPuzzle, isOwn, ownPuzzle, THEMES, type Theme } from "./collection";
import { type Daily, hasCome, puzzleOfDay } from "./daily";
import type { Homework } from "./homework";
import { knownPuzzles } from "./packs";
import type { Filter } from "./selection";
import { themeOf } from "./weakness";

/** A puzzle, and what it is set as: a day's puzzle, homework or a second chance. */
export interface Posed {
  puzzle: AnyPuzzle;
  daily?: Daily;
  task?: { homework: Homework; index: number };
  isSecondChance?: boolean;
}

export function hasTheme(rule: RuleFilter, theme?: Theme): boolean {
  if (theme === "trap") return rule !== "freestyle" && rule !== "caro";
  return theme !== "double-three" || rule !== "omok";
}

/** The rule is the usual one of the user's language, until they choose another or a theme that it lacks. */
export function filterOf(params: Params): Filter {
  const theme = THEMES.find((known) => known === params.theme) ?? themeOf(params.practise ?? "");
  const chosen = RULE_FILTERS.find((known) => known === params.rule) ?? practice.value.rule;
  const rule = chosen ?? (usualRule(lang.value) as RuleFilter);
  if (hasTheme(rule, theme)) return { theme, rule };
  return { theme, rule: theme === "trap" ? "renju" : "freestyle" };
}

/** A rule that the address named stays. One that only the last theme needed does not. */
export function withTheme({ theme, rule }: Filter, chosen: string): Filter {
  const isNamed = rule !== filterOf(theme ? { theme } : {}).rule;
  return filterOf({ theme: chosen, ...(isNamed && { rule }) });
}

export function filterParams({ theme, rule }: Filter): Params {
  if (theme) return { theme, rule };
  return rule === filterOf({}).rule ? {} : { rule };
}

/** A filter goes with a puzzle's address, so that Next keeps to it. */
export function puzzleParams(puzzle: AnyPuzzle, filter?: Filter): Params {
  if (isOwn(puzzle)) return { link: puzzle.link, goal: puzzle.goal };
  return { id: puzzle.id, ...(filter && filterParams(filter)) };
}

export function secondChanceParams(puzzle: AnyPuzzle): Params {
  return { ...puzzleParams(puzzle), again: "1" };
}

export function dayParams({ day, isEasy }: Daily): Params {
  return { day: dayName(day), ...(isEasy && { easy: "1" }) };
}

/**
 * The puzzle that an address names, "unknown" if there is no such, or nothing for other pages.
 * Throws for a link that is damaged.
 */
export function posedAt(params: Params): Posed | "unknown" | undefined {
  const { id, link } = params;
  const isSecondChance = "again" in params;
  if (params.day !== undefined) {
    const day = dayNamed(params.day);
    if (day === undefined || !hasCome(day, today())) return "unknown";
    const daily = { day, isEasy: "easy" in params };
    return { puzzle: puzzleOfDay(daily), daily };
  }
  if (link !== undefined) {
    const goal = GOALS.find((known) => known === params.goal);
    return goal ? { puzzle: ownPuzzle(link, goal), isSecondChance } : "unknown";
  }
  if (id === undefined) return undefined;
  const puzzle = knownPuzzles.value.find((known) => known.id === id);
  return puzzle ? { puzzle, isSecondChance } : "unknown";
}
