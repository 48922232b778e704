// What the browser remembers of puzzles. Each change reads afresh, as another tab may have written.

import { GOALS, type Goal } from "../engine/coach-results";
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

function check({ solved, due, own, daily }: Record<string, unknown>): Progress {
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

const saved = store("puzzles", 1, check);
/** Stands in where the browser keeps nothing. */
let unsaved: Progress | undefined;

export function readProgress(): Progress {
  return unsaved ?? saved.read() ?? { solved: [], due: {}, own: [], daily: 0 };
}

export function isBeingSaved(): boolean {
  return !unsaved;
}

function change(edit: (progress: Progress) => void): boolean {
  const progress = readProgress();
  edit(progress);
  unsaved = saved.write(progress) ? undefined : progress;
  return isBeingSaved();
}

/** Days since 1970, by the user's own calendar. */
export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
}

export function isDue({ due }: Progress, id: string): boolean {
  return (due[id] ?? Infinity) <= today();
}

export function recordMiss(id: string) {
  change(({ due }) => {
    due[id] = today() + 1;
  });
}

/** A puzzle that was failed today still comes back tomorrow. */
export function recordSolved(id: string, isDaily: boolean) {
  change((progress) => {
    if (!progress.solved.includes(id)) progress.solved.push(id);
    if (isDue(progress, id)) delete progress.due[id];
    if (isDaily) progress.daily = today();
  });
}

export function keepPuzzle(puzzle: OwnPuzzle): boolean {
  return change(({ own }) => {
    if (!own.some(({ link }) => link === puzzle.link)) own.push(puzzle);
  });
}

export function dropPuzzle({ link }: OwnPuzzle) {
  change((progress) => {
    progress.own = progress.own.filter((puzzle) => puzzle.link !== link);
    progress.solved = progress.solved.filter((id) => id !== link);
    delete progress.due[link];
  });
}
