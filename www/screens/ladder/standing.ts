// What a record says: who has been beaten, who is next, and what to offer after a game.

import { lists } from "../../play/lists";
import type { Outcome, Result } from "../../store/things/record";
import type { Rules } from "../../wasm/play";

/** The kind of the games that are in the record, but count for neither the ladder nor the rating. */
export const OTHER = "other";
const SMALLEST_SIDE = 13;
/** Level 0 plays at random, so it is never the one to play next. */
const FIRST_RUNG = 1;
const LOSSES_TO_STEP_DOWN = 3;

export function kindOf({ width, height, k, rule }: Rules): string {
  return k === 5 && Math.min(width, height) >= SMALLEST_SIDE ? rule : OTHER;
}

export type Tally = Record<Outcome, number> & { helpedWins: number };

export function tally(results: Result[]): Tally {
  const counts = { win: 0, loss: 0, draw: 0, helpedWins: 0 };
  for (const { outcome, helped } of results) {
    counts[outcome]++;
    if (outcome === "win" && helped) counts.helpedWins++;
  }
  return counts;
}

/** An even opponent is no rung of the ladder. */
function winsOf(results: Result[]): Result[] {
  const onLadder = ({ kind, strength }: Result) => kind !== OTHER && strength === undefined;
  return results.filter((result) => onLadder(result) && result.outcome === "win");
}

/** The win to show for a level: the shortest without help, or else the shortest with it. */
export function bestWin(results: Result[], level: number): Result | undefined {
  const wins = winsOf(results).filter((win) => win.level === level);
  return wins.sort((a, b) => Number(a.helped) - Number(b.helped) || a.moves - b.moves)[0];
}

/** The level above the highest that has been beaten. Nothing once the top has been. */
export function nextLevel(results: Result[]): number | undefined {
  const next = winsOf(results).reduce((most, { level }) => Math.max(most, level + 1), FIRST_RUNG);
  return lists().levels.includes(next) ? next : undefined;
}

/** The level below, after each third loss in a row to the same level. */
export function stepDown(results: Result[]): number | undefined {
  const level = results.at(-1)?.level ?? FIRST_RUNG;
  const latestFirst = [...results].reverse();
  const end = latestFirst.findIndex(
    (each) => each.outcome !== "loss" || each.level !== level || each.strength !== undefined,
  );
  const losses = end < 0 ? results.length : end;
  const isDue = losses > 0 && losses % LOSSES_TO_STEP_DOWN === 0;
  return isDue && level > FIRST_RUNG ? level - 1 : undefined;
}
