// How each puzzle has gone, on the site or in an embedded set. Each has an id of its own, so a set
// can be edited and keep its progress.
import { today } from "../lib/days";
import type { Standing } from "../wasm/play";

/** Plain "solved" is from before the help that was needed was noted. */
export type Outcome = Standing | "solved";

export interface Results {
  /** For each puzzle that was played to its end: how it was first solved, or else "answer-shown". */
  outcomes: Record<string, Outcome>;
  /** What a puzzle needed on the last day on which it needed anything. A reload does not undo it. */
  help: Record<string, { standing: Standing; day: number }>;
}

const OUTCOMES: Outcome[] = ["at-once", "after-tries", "with-hint", "solved", "answer-shown"];

export const NO_RESULTS: Results = { outcomes: {}, help: {} };

export function parseResults(data: object): Results {
  const { outcomes, help } = data as Results;
  const isSound =
    Object.values(outcomes).every((outcome) => OUTCOMES.includes(outcome)) &&
    Object.values(help).every((it) => OUTCOMES.includes(it.standing) && Number.isInteger(it.day));
  if (!isSound) throw new Error("The record of puzzles is damaged.");
  return { outcomes, help };
}

/** To copy the answer is not to solve the puzzle. */
export function isSolved(outcome?: Outcome): boolean {
  return outcome !== undefined && outcome !== "answer-shown";
}

/** Where an attempt starts from. Help on an earlier day counts as a try. */
export function standingOf({ help }: Results, id: string): Standing {
  const last = help[id];
  return !last ? "at-once" : last.day === today() ? last.standing : "after-tries";
}

/** The results, once an attempt has come to a standing, and perhaps to its end. */
export function withAttempt<T extends Results>(
  results: T,
  id: string,
  reached: Standing,
  isFinished: boolean,
): T {
  const { outcomes, help } = results;
  // Another tab may have had more help since this attempt began.
  const known = standingOf(results, id);
  const isHelped = OUTCOMES.indexOf(reached) > OUTCOMES.indexOf(known);
  const standing = isHelped ? reached : known;
  const isNews = isFinished && !isSolved(outcomes[id]);
  if (!isHelped && !isNews) return results;
  return {
    ...results,
    outcomes: isNews ? { ...outcomes, [id]: standing } : outcomes,
    help: isHelped ? { ...help, [id]: { standing, day: today() } } : help,
  };
}

export function mergeResults(mine: Results, theirs: Results): Results {
  const outcomes = { ...mine.outcomes };
  for (const [id, outcome] of Object.entries(theirs.outcomes)) {
    if (!isSolved(outcomes[id])) outcomes[id] = outcome;
  }
  const help = { ...mine.help };
  for (const [id, later] of Object.entries(theirs.help)) {
    const { day = -1, standing = "at-once" } = help[id] ?? {};
    const isMore = OUTCOMES.indexOf(later.standing) > OUTCOMES.indexOf(standing);
    if (later.day > day || (later.day === day && isMore)) help[id] = later;
  }
  return { outcomes, help };
}
