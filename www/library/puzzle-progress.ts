// What the browser remembers of puzzles. The first release reads and rewrites the same value,
// so whatever it does not know of is in practice.ts.

import { GOALS, type Goal } from "../engine/coach-results";
import { today } from "../lib/days";
import { store } from "../lib/store";

/** A position from a game, to be solved as a puzzle. */
export interface OwnPuzzle {
  link: string;
  goal: Goal;
}

/** A puzzle of the collection goes by its id, and one's own by its link. */
export interface Progress {
  solved: string[];
  /** For each failed puzzle, the day from which it is offered again. */
  due: Record<string, number>;
  own: OwnPuzzle[];
  /** The last day whose puzzle was solved. */
  daily: number;
}

export function checkProgress({ solved, due, own, daily }: Record<string, unknown>): Progress {
  const isOwn = (puzzle: OwnPuzzle) =>
    typeof puzzle.link === "string" && GOALS.includes(puzzle.goal);
  const sound =
    (solved as unknown[]).every((id) => typeof id === "string") &&
    Object.values(due as object).every(Number.isInteger) &&
    (own as OwnPuzzle[]).every(isOwn) &&
    Number.isInteger(daily);
  if (!sound) throw new Error("The record of puzzles is damaged.");
  return { solved, due, own, daily } as Progress;
}

const NO_PROGRESS: Progress = { solved: [], due: {}, own: [], daily: 0 };
const saved = store("puzzles", 1, checkProgress);

export function readProgress(): Progress {
  return saved.read() ?? NO_PROGRESS;
}

export function isBeingSaved(): boolean {
  return saved.saving;
}

/** An edit that could not be written is made again later, on whatever is stored by then. */
function change(edit: (progress: Progress) => void): boolean {
  return saved.update((stored) => {
    const progress = structuredClone(stored ?? NO_PROGRESS);
    edit(progress);
    return progress;
  });
}

export function isDue({ due }: Progress, id: string, day = today()): boolean {
  return (due[id] ?? Infinity) <= day;
}

export function recordMiss(id: string) {
  const tomorrow = today() + 1;
  change(({ due }) => {
    due[id] = tomorrow;
  });
}

/** A puzzle that was failed today still comes back tomorrow. `daily` is the day that it is for. */
export function recordSolved(id: string, daily = 0) {
  const day = today();
  change((progress) => {
    if (!progress.solved.includes(id)) progress.solved.push(id);
    if (isDue(progress, id, day)) delete progress.due[id];
    progress.daily = Math.max(progress.daily, daily);
  });
}

export function isKept({ own }: Progress, { link }: OwnPuzzle): boolean {
  return own.some((puzzle) => puzzle.link === link);
}

/** Returns whether it has been stored. */
export function keepPuzzle({ link, goal }: OwnPuzzle, place = Infinity): boolean {
  return change((progress) => {
    if (!isKept(progress, { link, goal })) progress.own.splice(place, 0, { link, goal });
  });
}

/** Its marks stay, in case it is kept again. Returns the function that puts it back. */
export function dropPuzzle(puzzle: OwnPuzzle): () => void {
  const isOther = ({ link }: OwnPuzzle) => link !== puzzle.link;
  const place = readProgress().own.findIndex((kept) => !isOther(kept));
  change((progress) => {
    progress.own = progress.own.filter(isOther);
  });
  return () => keepPuzzle(puzzle, place);
}

/** Adds a backup's progress to this device's. What is solved here does not come back. */
export function mergeProgress(mine: Progress, theirs: Progress): Progress {
  const due = { ...mine.due };
  for (const [id, day] of Object.entries(theirs.due)) {
    if (!mine.solved.includes(id)) due[id] ??= day;
  }
  return {
    solved: [...new Set([...mine.solved, ...theirs.solved])],
    due,
    own: [...mine.own, ...theirs.own.filter((puzzle) => !isKept(mine, puzzle))],
    daily: Math.max(mine.daily, theirs.daily),
  };
}
