// Which kind of mistake recurs in the user's reviews, and which puzzles train it.

import type { Slip } from "../../engine/coach-results";
import type { GameSlips } from "../../store/things/practice";
import type { Theme } from "./collection";

/** One game's mistake is no habit. */
const LEAST_GAMES = 2;

/** The plainest first, which is the one to mend first among equals. */
const THEME_OF: Partial<Record<Slip, Theme>> = {
  "missed-block": "block-four",
  "missed-five": "five",
  "missed-three": "stop-three",
  "missed-open-four": "open-four",
  "allowed-fork": "stop-attack",
  "missed-fork": "four-three",
  "allowed-attack": "stop-attack",
  "missed-win": "vcf",
  "allowed-trap": "trap",
  foul: "trap",
};

export interface Weakness {
  slip: Slip;
  theme: Theme;
  /** In how many of the games it was made. */
  games: number;
}

/** The mistakes that recur, the most frequent first. */
export function weaknesses(reviews: GameSlips[]): Weakness[] {
  const all = (Object.entries(THEME_OF) as [Slip, Theme][]).map(([slip, theme]) => {
    const games = reviews.filter(({ slips }) => slips.includes(slip)).length;
    return { slip, theme, games };
  });
  return all.filter(({ games }) => games >= LEAST_GAMES).sort((a, b) => b.games - a.games);
}

export function themeOf(slip: string): Theme | undefined {
  return Object.hasOwn(THEME_OF, slip) ? THEME_OF[slip as Slip] : undefined;
}
