// The puzzles of the day: which they are, the streak, and a result that spoils nothing.
import { formatDay } from "../../lib/days";
import { lang, words } from "../../locales/text";
import type { DayRecord, Practice } from "../../store/things/practice";
import { graded, type Puzzle, type Theme } from "./collection";

const t = words("puzzles");

/** A prime, so that all have their day before one returns. */
const STRIDE = 7919;
/** More marks of one kind than this would not fit a chat's line. */
const MOST_MARKS = 6;
/** What the course's first chapter teaches. The solver finds a fork as quickly, but a newcomer does not. */
const FIRST_THEMES: Theme[] = ["five", "block-four", "open-four", "stop-three"];

/** One of a day's two puzzles. */
export interface Daily {
  day: number;
  isEasy: boolean;
}

type Days = Pick<Practice, "days" | "easyDays">;

/** Everyone gets the same ones, so they are never Renju, and never of the hardest grade. */
const freestyle = graded.filter(({ rule }) => rule !== "renju");
const easy = freestyle.filter(({ grade, theme }) => grade === 1 && FIRST_THEMES.includes(theme));
const harder = freestyle.filter(({ grade }) => grade > 1 && grade < 5);

export function puzzleOfDay({ day, isEasy }: Daily): Puzzle {
  const candidates = isEasy ? easy : harder;
  return candidates[(day * STRIDE) % candidates.length] as Puzzle;
}

export function recordOf(practice: Days, { day, isEasy }: Daily): DayRecord | undefined {
  return practice[isEasy ? "easyDays" : "days"][day];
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

/** Either of a day's puzzles keeps the streak going. */
export function dayState({ days, easyDays }: Days, day: number) {
  const solved = [days[day], easyDays[day]].filter((record) => record?.solved);
  if (solved.length === 0) return "dayOpen";
  if (solved.some((record) => record?.onTime)) return "daySolved";
  return solved.every((record) => record?.told) ? "dayShown" : "dayLate";
}

/** The days on which a puzzle was played to its end. */
export function playedDays(practice: Days): number[] {
  const days = Object.keys({ ...practice.days, ...practice.easyDays }).map(Number);
  return days.filter((day) => dayState(practice, day) !== "dayOpen");
}

/** The days in a row that end on this one. */
function streakTo(practice: Days, last: number): number {
  let length = 0;
  while (dayState(practice, last - length) === "daySolved") length++;
  return length;
}

/** Today's puzzles have until midnight, so a streak that reaches yesterday is still alive. */
export function currentStreak(practice: Days, today: number): number {
  return streakTo(practice, today) || streakTo(practice, today - 1);
}

export function longestStreak(practice: Days): number {
  const ends = playedDays(practice).filter((day) => dayState(practice, day + 1) !== "daySolved");
  return Math.max(0, ...ends.map((day) => streakTo(practice, day)));
}

/** How a day's puzzle went, with no move, theme or length in it. */
export function resultText(practice: Days, daily: Daily): string {
  const { misses = 0, hints = 0, told = false } = recordOf(practice, daily) ?? {};
  const marks = (mark: string, count: number) => mark.repeat(Math.min(count, MOST_MARKS));
  const streak = streakTo(practice, daily.day);
  const date = formatDay(lang.value, daily.day, { dateStyle: "medium" });
  const unaided = misses === 0 ? "sharedFirstGo" : "sharedTries";
  const lines = [
    t(daily.isEasy ? "sharedTitleEasy" : "sharedTitle", { date }),
    `${marks("❌", misses)}${marks("💡", hints)}${told ? "👀" : "✅"}`,
    told ? t("answer-shown") : t(hints > 0 ? "sharedHelped" : unaided, { count: misses + 1 }),
    streak > 1 && t("streak", { count: streak }),
  ];
  return lines.filter(Boolean).join("\n");
}
