// A rating on this product's own scale. Each level beats the one below at least nine times in
// ten, so the levels are set evenly apart, and one such step is taken as odds of ten to one.
import type { Result } from "../../store/things/record";
import { OTHER } from "./standing";

const STEP = 300;
const ODDS_OF_A_STEP = 10;
/** Before any game, a player is taken to be about as good as Easy, give or take so much. */
const PRIOR = { mean: 900, deviation: 450 };
const GAMES_COUNTED = 100;
const GAMES_TO_SETTLE = 5;
const SCORES = { win: 1, draw: 0.5, loss: 0 };
const BOUNDS = { low: 0, high: 4000 };
const ROUNDED_TO = 10;
/** An even opponent follows fewer games than the rating does, to keep up with a learner. */
const EVEN = { games: 20, least: 1, most: 700 };

export interface Rating {
  value: number;
  games: number;
  provisional: boolean;
}

export function levelRating(level: number): number {
  return STEP * (level + 1);
}

function opponentRating({ level, strength }: Result): number {
  return levelRating(strength === undefined ? level : strength / 100);
}

/** How fast the logarithm of a rating's probability grows with it. It falls as the rating rises. */
function slope(rating: number, games: Result[], guess: number): number {
  let surplus = 0;
  for (const game of games) {
    const expected = 1 / (1 + ODDS_OF_A_STEP ** ((opponentRating(game) - rating) / STEP));
    surplus += SCORES[game.outcome] - expected;
  }
  return (surplus * Math.log(ODDS_OF_A_STEP)) / STEP - (rating - guess) / PRIOR.deviation ** 2;
}

function mostProbable(games: Result[], guess = PRIOR.mean): number {
  let { low, high } = BOUNDS;
  while (high - low > 1) {
    const middle = (low + high) / 2;
    if (slope(middle, games, guess) > 0) low = middle;
    else high = middle;
  }
  return high;
}

/**
 * The level, in hundredths, against which the user should win half the time. Helped games count,
 * since someone who takes moves back wants an opponent who is a match for that.
 */
export function evenStrength(results: Result[]): number {
  const latest = results.filter(({ kind }) => kind !== OTHER).slice(-EVEN.games);
  // The usual first guess would hold a strong player's opponent back for many games.
  const met = latest.reduce((sum, game) => sum + opponentRating(game), 0);
  const guess = latest.length > 0 ? met / latest.length : PRIOR.mean;
  const strength = Math.round((mostProbable(latest, guess) / STEP - 1) * 100);
  return Math.min(Math.max(strength, EVEN.least), EVEN.most);
}

/** The most probable rating, given the latest unhelped games. Nothing if there is none. */
export function ratingOf(results: Result[]): Rating | undefined {
  const games = results.filter(({ helped, kind }) => !helped && kind !== OTHER);
  const latest = games.slice(-GAMES_COUNTED);
  if (latest.length === 0) return undefined;
  return {
    value: Math.round(mostProbable(latest) / ROUNDED_TO) * ROUNDED_TO,
    games: latest.length,
    provisional: latest.length < GAMES_TO_SETTLE,
  };
}
