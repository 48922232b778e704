// What the site remembers of daily puzzles, runs and reviews.
import type { Slip } from "../../wasm/full";
import { type Data, declare } from "../registry";

/** Older games say little of how the user plays now. */
const REMEMBERED_GAMES = 20;

/** "both" is Freestyle and Renju. */
export const RULE_FILTERS = ["freestyle", "renju", "both", "omok", "caro"] as const;
export type RuleFilter = (typeof RULE_FILTERS)[number];

/** How one day's puzzle went. */
export interface DayRecord {
  /** Whether it counts towards a streak: it was begun on its own day, and no move was told. */
  onTime: boolean;
  /** Whether it was played to its end. */
  solved: boolean;
  misses: number;
  hints: number;
  /** Whether a hint or Answer named a move. */
  told: boolean;
}

/** The errors that the review of one game found. */
export interface GameSlips {
  game: string;
  /** When it was first reviewed, in milliseconds. */
  at: number;
  slips: Slip[];
}

type Days = Record<number, DayRecord>;

export interface Practice {
  days: Days;
  easyDays: Days;
  bestRun: number;
  /** The oldest first. */
  reviews: GameSlips[];
  /** The rule of the puzzles, once the user has chosen one. */
  rule?: RuleFilter;
}

export const UNTRIED: DayRecord = {
  onTime: false,
  solved: false,
  misses: 0,
  hints: 0,
  told: false,
};

function parse(data: Data): Practice {
  const { days, easyDays = {}, bestRun, reviews, rule } = data as unknown as Practice;
  const isDay = ({ misses, hints }: DayRecord) => [misses, hints].every(Number.isInteger);
  const isReview = ({ game, at, slips }: GameSlips) =>
    typeof game === "string" && Number.isFinite(at) && Array.isArray(slips);
  const isSound =
    [...Object.values(days), ...Object.values(easyDays)].every(isDay) &&
    Number.isInteger(bestRun) &&
    reviews.every(isReview) &&
    (rule === undefined || RULE_FILTERS.includes(rule));
  if (!isSound) throw new Error("The record of practice is damaged.");
  return { days, easyDays, bestRun, reviews, rule };
}

function latestReviews(reviews: GameSlips[]): GameSlips[] {
  const byGame = new Map(reviews.map((review) => [review.game, review]));
  return [...byGame.values()].sort((a, b) => a.at - b.at).slice(-REMEMBERED_GAMES);
}

/** Of two records of a day, the better is kept. */
function mergeDays(mine: Days, theirs: Days): Days {
  const worth = ({ solved, onTime }: DayRecord) => 2 * Number(solved) + Number(onTime);
  const better = Object.entries(theirs).filter(([day, record]) => {
    const known = mine[Number(day)];
    return !known || worth(record) > worth(known);
  });
  return { ...mine, ...Object.fromEntries(better) };
}

export function mergePractice(mine: Practice, theirs: Practice): Practice {
  return {
    days: mergeDays(mine.days, theirs.days),
    easyDays: mergeDays(mine.easyDays, theirs.easyDays),
    bestRun: Math.max(mine.bestRun, theirs.bestRun),
    reviews: latestReviews([...theirs.reviews, ...mine.reviews]),
    rule: mine.rule ?? theirs.rule,
  };
}

export const practice = declare<Practice>({
  key: "practice",
  version: 2,
  initial: { days: {}, easyDays: {}, bestRun: 0, reviews: [] },
  parse,
  merge: mergePractice,
});

/** Once a day's puzzle has been played to its end, its record stays as it is. */
export function changeDay(
  which: "days" | "easyDays",
  day: number,
  edit: (record: DayRecord) => DayRecord,
) {
  practice.update((before) => {
    const record = before[which][day] ?? UNTRIED;
    return record.solved
      ? before
      : { ...before, [which]: { ...before[which], [day]: edit(record) } };
  });
}

export function recordRun(score: number) {
  practice.update((before) => (score > before.bestRun ? { ...before, bestRun: score } : before));
}

export function chooseRule(rule: RuleFilter) {
  practice.update((before) => ({ ...before, rule }));
}

/** A game counts once, by its latest review. */
export function recordSlips(game: string, slips: Slip[]) {
  practice.update((before) => {
    const at = before.reviews.find((review) => review.game === game)?.at ?? Date.now();
    return { ...before, reviews: latestReviews([...before.reviews, { game, at, slips }]) };
  });
}
