// The puzzle of the day: which one it is, the streak, and a result that spoils nothing.

import { formatDay } from "../../lib/days";
import type { Lang } from "../../lib/i18n";
import type { DayRecord, Practice } from "../../library/practice";
import { puzzlesText as t } from "../../locales/text";
import { graded, type Puzzle } from "./collection";

/** A prime, so that all have their day before one returns. */
const STRIDE = 7919;
/** More marks of one kind than this would not fit a chat's line. */
const MOST_MARKS = 6;

/** Everyone gets the same one, so it is neither the easiest nor the hardest, and never Renju. */
const candidates = graded.filter(({ grade, rule }) => grade > 1 && grade < 5 && rule !== "renju");

export function puzzleOfDay(day: number): Puzzle {
  return candidates[(day * STRIDE) % candidates.length] as Puzzle;
}

/** A friend's link may come from a place where it is already tomorrow. */
export function hasCome(day: number, today: number): boolean {
  return day <= today + 1;
}

/**
 * Whether a day's puzzle that is opened now counts towards the streak. One that was begun on its
 * day still does on the next, so that midnight or a reload takes nothing away.
 */
export function isOnTime(day: number, today: number, record?: DayRecord): boolean {
  return day >= today || (day === today - 1 && Boolean(record?.onTime));
}

function counts(record?: DayRecord): boolean {
  return Boolean(record?.solved && record.onTime);
}

/** The days in a row that end on this one. */
export function streakTo(days: Practice["days"], last: number): number {
  let length = 0;
  while (counts(days[last - length])) length++;
  return length;
}

/** Today's puzzle has until midnight, so a streak that reaches yesterday is still alive. */
export function currentStreak(days: Practice["days"], today: number): number {
  return streakTo(days, today) || streakTo(days, today - 1);
}

export function longestStreak(days: Practice["days"]): number {
  const ends = Object.keys(days).filter((day) => !counts(days[Number(day) + 1]));
  return Math.max(0, ...ends.map((day) => streakTo(days, Number(day))));
}

/** How a day's puzzle went, with no move, theme or length in it. */
export function resultText(lang: Lang, day: number, days: Practice["days"]): string {
  const { misses = 0, hints = 0, told = false } = days[day] ?? {};
  const marks = (mark: string, count: number) => mark.repeat(Math.min(count, MOST_MARKS));
  const streak = streakTo(days, day);
  const unaided = misses === 0 ? "sharedFirstGo" : "sharedTries";
  const lines = [
    t(lang, "sharedTitle", { date: formatDay(lang, day, { dateStyle: "medium" }) }),
    `${marks("❌", misses)}${marks("💡", hints)}${told ? "👀" : ""}✅`,
    t(lang, hints > 0 || told ? "sharedHelped" : unaided, { count: misses + 1 }),
    streak > 1 && t(lang, "streak", { count: streak }),
  ];
  return lines.filter(Boolean).join("\n");
}
