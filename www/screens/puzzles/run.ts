// A run: as many puzzles as the user can solve in three minutes, each harder than the last.
import { signal } from "@preact/signals";
import { Attempt } from "../../play/attempt/attempt";
import { standingOf } from "../../store/puzzle-results";
import { practice, recordRun } from "../../store/things/practice";
import { progress, recordAttempt } from "../../store/things/puzzles";
import { stoneSound } from "../play/sound";
import { gameOf, graded, type Puzzle, termsOf } from "./collection";

export const RUN_MS = 180_000;
export const PENALTY_MS = 10_000;
const TICK_MS = 200;
/** How long a verdict stays before the next puzzle. */
const SOLVED_MS = 450;
const MISSED_MS = 1200;
/** Each puzzle is drawn from the next so many, in order of difficulty. */
const BAND = 5;

/** One rule for all, so that scores compare. */
const ladder = graded.filter(({ rule }) => rule === "freestyle");

export class Run {
  readonly results = signal<{ puzzle: Puzzle; solved: boolean }[]>([]);
  /** The puzzle on the board. There is none once the run is over. */
  readonly current = signal<{ puzzle: Puzzle; attempt: Attempt } | undefined>(undefined);
  readonly secondsLeft = signal(RUN_MS / 1000);
  private readonly bestBefore = practice.value.bestRun;
  private deadline = Date.now() + RUN_MS;
  private readonly ticker = setInterval(() => this.tick(), TICK_MS);
  private pause?: ReturnType<typeof setTimeout>;

  constructor() {
    this.pose();
  }

  get score(): number {
    return this.results.value.filter(({ solved }) => solved).length;
  }

  get isRecord(): boolean {
    return this.score > this.bestBefore;
  }

  /** Whether the puzzle on the board has had its verdict. */
  get isJudged(): boolean {
    return this.results.value.at(-1)?.puzzle === this.current.value?.puzzle;
  }

  skip() {
    this.finish(false, 0);
  }

  end() {
    clearInterval(this.ticker);
    clearTimeout(this.pause);
    this.current.value = undefined;
  }

  private tick() {
    this.secondsLeft.value = Math.max(Math.ceil((this.deadline - Date.now()) / 1000), 0);
    if (this.secondsLeft.value === 0) this.end();
  }

  private pose() {
    const start = this.results.value.length * BAND;
    const band = ladder.slice(start, start + BAND);
    const puzzle = band[Math.floor(Math.random() * band.length)];
    if (!puzzle) return this.end();
    const attempt = new Attempt(gameOf(puzzle), termsOf(puzzle), ({ type }) => {
      if (type === "moved") stoneSound();
      if (type === "refuted") this.finish(false, MISSED_MS);
      if (type !== "solved") return;
      recordAttempt(puzzle.id, type, standingOf(progress.value, puzzle.id));
      this.finish(true, SOLVED_MS);
    });
    this.current.value = { puzzle, attempt };
  }

  /** The score is kept as it rises, so that leaving in the middle loses no record. */
  private finish(solved: boolean, pauseMs: number) {
    this.tick();
    const puzzle = this.current.value?.puzzle;
    if (!puzzle || this.isJudged) return;
    this.results.value = [...this.results.value, { puzzle, solved }];
    if (solved) recordRun(this.score);
    else this.deadline -= PENALTY_MS;
    this.pause = setTimeout(() => this.pose(), pauseMs);
    this.tick();
  }
}
