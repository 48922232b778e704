// A game under review: its address, what has been found in it, and which position is on show.
import { batch, signal } from "@preact/signals";
import { type Job, startJob } from "../../engine/client";
import type { Moment, Review } from "../../engine/coach-results";
import { shortHash } from "../../lib/hash";
import { ShownLine } from "../../play/shown-line";
import type { Steppable } from "../../play/stepping";
import { recordSlips } from "../../store/things/practice";
import { type Params, setParams } from "../../ui/navigation";
import type { Colour } from "../../view/scene";
import type { Game } from "../../wasm/play";
import { winnerOf } from "./explain";

/** Enough for Back to find its way through a few reviews. */
const REMEMBERED = 5;

const recent = new Map<string, GameReview>();

export class GameReview implements Steppable {
  readonly found = signal<Review | undefined>(undefined);
  readonly job = signal<Job<Review> | undefined>(undefined);
  readonly failure = signal<unknown>(undefined);
  /** The moves whose answer is no longer hidden. */
  readonly tried = signal<number[]>([]);
  /** The position that the user has chosen, in moves from the start. */
  readonly chosen = signal<number | undefined>(undefined);
  readonly explained = signal<{ moment: Moment; line: ShownLine } | undefined>(undefined);
  /** The error that the end of the game named, after a quick look. */
  named?: Moment;
  readonly link: string;
  /** In moves. */
  readonly length: number;

  private constructor(
    private readonly game: Game,
    readonly you?: Colour,
  ) {
    this.link = game.link();
    this.length = game.status().moves;
  }

  /** The review of a game to its last move. One that was begun lately goes on. */
  static of(game: Game, you?: Colour): GameReview {
    const whole = game.copy();
    whole.seek(Infinity);
    const key = `${whole.link()} ${you}`;
    const review = recent.get(key) ?? new GameReview(whole, you);
    recent.set(key, review);
    for (const old of [...recent.keys()].slice(0, -REMEMBERED)) recent.delete(old);
    return review;
  }

  get isDone(): boolean {
    return this.found.value?.progress === 1;
  }

  /** An error that the end of the game named stays on the list, though not as proven. */
  get moments(): Moment[] {
    const { named } = this;
    const moments = this.found.value?.moments ?? [];
    const isMissing = named && this.isDone && !moments.some(({ move }) => move === named.move);
    return isMissing ? [...moments, { ...named, proven: false }] : moments;
  }

  /** The position on show. */
  get at(): number {
    return Math.min(this.chosen.value ?? this.moments[0]?.move ?? Infinity, this.length);
  }

  get canStepBack(): boolean {
    return this.at > 0;
  }

  get canStepOn(): boolean {
    return this.at < this.length;
  }

  /** The address holds the game itself, so a bookmark opens it on any device. */
  params(place: Params = {}): Params {
    const { link, you, named } = this;
    return { link, ...(you && { you }), ...(named && { focus: `${named.move}` }), ...place };
  }

  momentAt(move?: number): Moment | undefined {
    return this.moments.find((moment) => moment.move === move);
  }

  /** A copy of the game after so many moves. */
  positionAt(moves: number): Game {
    const game = this.game.copy();
    game.seek(this.found.value?.steps[moves] ?? (moves < this.length ? moves : Infinity));
    return game;
  }

  /** `focus` is the number of a move to look at before any other. */
  async start(focus?: number) {
    if (this.isDone || this.job.value) return;
    const take = (soFar: Review) => {
      if (soFar.progress >= (this.found.value?.progress ?? 0)) this.found.value = soFar;
    };
    const job = startJob("review", this.game, { you: this.you, focus, repeatable: true }, take);
    this.job.value = job;
    this.failure.value = undefined;
    try {
      const review = await job.result;
      if (review && this.job.value === job) this.finish(review);
    } catch (error) {
      if (this.job.value === job) this.failure.value = error;
    }
    if (this.job.value === job) this.job.value = undefined;
  }

  cancel() {
    this.job.value?.cancel();
    this.job.value = undefined;
  }

  step(by: number) {
    this.go(Math.max(this.at + by, 0));
  }

  go(moves: number) {
    batch(() => {
      this.chosen.value = Math.min(moves, this.length);
      this.explained.value = undefined;
    });
    setParams(this.params({ move: `${this.chosen.value}` }));
  }

  noteTried({ move }: Moment) {
    this.tried.value = [...this.tried.value, move];
  }

  /** Puts the moment's line on the board. */
  explain(moment: Moment) {
    const { line: points, trap, kind, move } = moment;
    const line = new ShownLine({ points, first: winnerOf(moment), trap });
    batch(() => {
      this.noteTried(moment);
      this.chosen.value = kind === "missed-win" ? move - 1 : move;
      this.explained.value = { moment, line };
    });
  }

  private finish(review: Review) {
    this.found.value = review;
    if (!this.you) return;
    const slips = this.moments.filter(({ side }) => side === this.you).map(({ slip }) => slip);
    recordSlips(shortHash(this.link), slips);
  }
}

/** A move's number in an address. */
export function moveIn(param?: string): number | undefined {
  return /^\d{1,9}$/.test(param ?? "") ? Number(param) : undefined;
}
