// What the site remembers of puzzles.
import { today } from "../../lib/days";
import type { AttemptEvent, Goal, Standing } from "../../wasm/play";
import {
  isSolved,
  mergeResults,
  NO_RESULTS,
  parseResults,
  type Results,
  withAttempt,
} from "../puzzle-results";
import { type Data, declare } from "../registry";

export const GOALS: readonly Goal[] = ["win", "defend", "improve"];

/** The days until a missed puzzle returns: after the miss, and after each time that it is solved. */
const INTERVALS = [1, 3, 7, 21];

/** A position from a game, to be solved as a puzzle. */
export interface OwnPuzzle {
  link: string;
  goal: Goal;
}

/** A puzzle of the collection goes by its id, and any other by its link. */
export interface Progress extends Results {
  /** For each missed puzzle, the day from which it is offered again. */
  due: Record<string, number>;
  /** How often each of those has been solved on its return, since it was last missed. */
  recalled: Record<string, number>;
  own: OwnPuzzle[];
  /** Version 1's last day whose puzzle was solved, until it has gone into the record of practice. */
  daily?: number;
}

function parse(data: Data, version: number): Progress {
  const { due, recalled = {}, own, daily } = data as unknown as Progress;
  const isOwn = ({ link, goal }: OwnPuzzle) => typeof link === "string" && GOALS.includes(goal);
  const numbers = [...Object.values(due), ...Object.values(recalled), daily ?? 0];
  if (!numbers.every(Number.isInteger) || !own.every(isOwn)) {
    throw new Error("The record of puzzles is damaged.");
  }
  const listed = () => Object.fromEntries((data.solved as string[]).map((id) => [id, "solved"]));
  const results = parseResults(version === 1 ? { outcomes: listed(), help: {} } : data);
  return { ...results, due, recalled, own, ...(daily && { daily }) };
}

/** What is solved in the first copy does not come back. */
export function mergeProgress(mine: Progress, theirs: Progress): Progress {
  const theirsDue = Object.entries(theirs.due).filter(([id]) => !isSolved(mine.outcomes[id]));
  const daily = Math.max(mine.daily ?? 0, theirs.daily ?? 0);
  return {
    ...mergeResults(mine, theirs),
    due: { ...Object.fromEntries(theirsDue), ...mine.due },
    recalled: {
      ...Object.fromEntries(Object.entries(theirs.recalled).filter(([id]) => !(id in mine.due))),
      ...mine.recalled,
    },
    own: [...mine.own, ...theirs.own.filter((puzzle) => !isKept(mine, puzzle))],
    ...(daily && { daily }),
  };
}

export const progress = declare<Progress>({
  key: "puzzles",
  version: 2,
  initial: { ...NO_RESULTS, due: {}, recalled: {}, own: [] },
  parse,
  merge: mergeProgress,
});

export function isDue({ due }: Progress, id: string): boolean {
  return (due[id] ?? Infinity) <= today();
}

/** A puzzle that is missed comes back tomorrow, even if it is then solved today, and then later and later. */
export function recordAttempt(id: string, event: AttemptEvent["type"], standing: Standing) {
  const isMissed = event === "refuted" || event === "told";
  if (!isMissed && event !== "hinted" && event !== "solved") return;
  progress.update((before) => {
    const after = withAttempt(before, id, standing, event === "solved");
    if (!isMissed && !(event === "solved" && isDue(before, id))) return after;
    const { [id]: _, ...due } = before.due;
    const { [id]: times = 0, ...recalled } = before.recalled;
    // After a hint, the same interval comes again.
    const step =
      isMissed || standing === "answer-shown" ? 0 : times + Number(standing !== "with-hint");
    const days = INTERVALS[step];
    if (days) due[id] = today() + days;
    if (days && step > 0) recalled[id] = step;
    return { ...after, due, recalled };
  });
}

export function isKept({ own }: Progress, { link }: OwnPuzzle): boolean {
  return own.some((puzzle) => puzzle.link === link);
}

/** Resolves to whether it has been stored. */
export function keepPuzzle({ link, goal }: OwnPuzzle, place = Infinity): Promise<boolean> {
  return progress.update((before) =>
    isKept(before, { link, goal })
      ? before
      : { ...before, own: before.own.toSpliced(place, 0, { link, goal }) },
  );
}

/** Its results stay, in case it is kept again. Returns the function that puts it back. */
export function dropPuzzle(puzzle: OwnPuzzle): () => unknown {
  const isOther = ({ link }: OwnPuzzle) => link !== puzzle.link;
  const place = progress.peek().own.findIndex((kept) => !isOther(kept));
  progress.update((before) => ({ ...before, own: before.own.filter(isOther) }));
  return () => keepPuzzle(puzzle, place);
}
