// What the browser remembers of daily puzzles, runs and reviews.

import type { Slip } from "../engine/coach-results";
import { store } from "../lib/store";
import { readProgress } from "./puzzle-progress";

/** Older games say little of how she plays now. */
const REMEMBERED_GAMES = 20;

/** How one day's puzzle went. */
export interface DayRecord {
  /** Whether it was begun on its own day, and so counts towards a streak. */
  onTime: boolean;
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

export interface Practice {
  days: Record<number, DayRecord>;
  bestRun: number;
  /** The oldest first. */
  reviews: GameSlips[];
  /** Whether she has asked for Renju puzzles, and then whether for those alone. */
  rule: RuleFilter;
}

export const RULE_FILTERS = ["freestyle", "renju", "both"] as const;
export type RuleFilter = (typeof RULE_FILTERS)[number];

export const UNTRIED: DayRecord = {
  onTime: false,
  solved: false,
  misses: 0,
  hints: 0,
  told: false,
};
const NO_PRACTICE: Practice = { days: {}, bestRun: 0, reviews: [], rule: "freestyle" };

export function checkPractice(data: Record<string, unknown>): Practice {
  const { days, bestRun, reviews, rule } = data as unknown as Practice;
  const isDay = ({ misses, hints }: DayRecord) => [misses, hints].every(Number.isInteger);
  const isReview = ({ game, at, slips }: GameSlips) =>
    typeof game === "string" && Number.isFinite(at) && Array.isArray(slips);
  const isSound =
    Object.values(days).every(isDay) &&
    Number.isInteger(bestRun) &&
    reviews.every(isReview) &&
    RULE_FILTERS.includes(rule);
  if (!isSound) throw new Error("The record of practice is damaged.");
  return { days, bestRun, reviews, rule };
}

const saved = store("practice", 1, checkPractice);

/** The first release notes only the last day that was solved. */
function withLastDaily(stored = NO_PRACTICE): Practice {
  const practice = structuredClone(stored);
  const { daily } = readProgress();
  const known = practice.days[daily];
  if (daily > 0 && !known?.solved) {
    practice.days[daily] = { ...UNTRIED, ...known, onTime: true, solved: true };
  }
  return practice;
}

export function readPractice(): Practice {
  return withLastDaily(saved.read());
}

export function isPracticeBeingSaved(): boolean {
  return saved.saving;
}

function change(edit: (practice: Practice) => void) {
  saved.update((stored) => {
    const practice = withLastDaily(stored);
    edit(practice);
    return practice;
  });
}

/** Once a day's puzzle is solved, its record stays as it is. */
export function changeDay(day: number, edit: (record: DayRecord) => Partial<DayRecord>) {
  change(({ days }) => {
    const record = days[day] ?? UNTRIED;
    if (!record.solved) days[day] = { ...record, ...edit(record) };
  });
}

export function recordRun(score: number) {
  change((practice) => {
    practice.bestRun = Math.max(practice.bestRun, score);
  });
}

export function chooseRule(rule: RuleFilter) {
  change((practice) => {
    practice.rule = rule;
  });
}

/** A game counts once, by its latest review. */
export function recordSlips(game: string, slips: Slip[]) {
  const now = Date.now();
  change((practice) => {
    const at = practice.reviews.find((review) => review.game === game)?.at ?? now;
    practice.reviews = latestReviews([...practice.reviews, { game, at, slips }]);
  });
}

function latestReviews(reviews: GameSlips[]): GameSlips[] {
  const byGame = new Map(reviews.map((review) => [review.game, review]));
  return [...byGame.values()].sort((a, b) => a.at - b.at).slice(-REMEMBERED_GAMES);
}

/** Adds a backup's practice to this device's. Of two records of a day, the better is kept. */
export function mergePractice(mine: Practice, theirs: Practice): Practice {
  const worth = ({ solved, onTime }: DayRecord) => 2 * Number(solved) + Number(onTime);
  const days = { ...mine.days };
  for (const [day, record] of Object.entries(theirs.days)) {
    const known = days[Number(day)];
    if (!known || worth(record) > worth(known)) days[Number(day)] = record;
  }
  return {
    days,
    bestRun: Math.max(mine.bestRun, theirs.bestRun),
    reviews: latestReviews([...theirs.reviews, ...mine.reviews]),
    rule: mine.rule,
  };
}
