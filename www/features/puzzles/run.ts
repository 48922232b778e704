// A run: as many puzzles as she can solve in three minutes, each harder than the last.

import { graded, type Puzzle } from "./collection";

export const RUN_MS = 180_000;
export const PENALTY_MS = 10_000;
/** Each puzzle is drawn from the next so many, in order of difficulty. */
const BAND = 5;

/** One rule for all, so that scores compare. */
const ladder = graded.filter(({ rule }) => rule === "freestyle");

export class Run {
  readonly results: { puzzle: Puzzle; solved: boolean }[] = [];
  /** The puzzle to solve now. There is none once all the bands are used up. */
  puzzle?: Puzzle;
  private deadline: number;

  constructor(
    now: number,
    private readonly random = Math.random,
  ) {
    this.deadline = now + RUN_MS;
    this.draw();
  }

  get score(): number {
    return this.results.filter(({ solved }) => solved).length;
  }

  timeLeft(now: number): number {
    return Math.max(this.deadline - now, 0);
  }

  isOver(now: number): boolean {
    return !this.puzzle || this.timeLeft(now) === 0;
  }

  /** Notes how the puzzle went, unless time was up, and goes on to the next. */
  finish(solved: boolean, now: number) {
    if (!this.puzzle || this.isOver(now)) return;
    this.results.push({ puzzle: this.puzzle, solved });
    if (!solved) this.deadline -= PENALTY_MS;
    this.draw();
  }

  private draw() {
    const start = this.results.length * BAND;
    const band = ladder.slice(start, start + BAND);
    this.puzzle = band[Math.floor(this.random() * band.length)];
  }
}
