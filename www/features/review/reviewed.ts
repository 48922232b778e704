// A game under review, its address, and what has been found and shown of it.

import type { Moment, Review } from "../../engine/coach-results";
import { desk } from "../../library/desk";
import type { Params, ScreenInput } from "../../ui/host";
import type { Colour } from "../../view/scene";
import { Game } from "../../wasm/play";

/** Enough for Back to find its way through a few reviews. */
const REMEMBERED = 5;

const recent = new Map<string, Reviewed>();

export class Reviewed {
  review?: Review;
  /** In the order in which they were found. A review that is run again adds to them. */
  readonly moments: Moment[] = [];
  /** The moves whose answer is no longer hidden. */
  readonly tried = new Set<number>();
  /** The move to explain when the list is next shown. */
  toExplain?: number;
  /** The error that the end of the game named, after a quick look. */
  named?: Moment;
  /** Whether a second go was opened from the list, so that Back leads there. */
  isListBehind = false;

  private constructor(
    readonly link: string,
    /** In moves. */
    readonly length: number,
    readonly you?: Colour,
  ) {}

  /** The game's cursor must be at its end. */
  static of(game: Game, you?: Colour): Reviewed {
    const link = game.link();
    const key = `${link} ${you}`;
    const reviewed = recent.get(key) ?? new Reviewed(link, game.status().moves, you);
    recent.set(key, reviewed);
    for (const old of [...recent.keys()].slice(0, -REMEMBERED)) recent.delete(old);
    return reviewed;
  }

  /** The address holds the game itself, so a bookmark opens it on any device. */
  params(place: Params = {}): Params {
    const { link, you, named } = this;
    return { link, ...(you && { you }), ...(named && { focus: `${named.move}` }), ...place };
  }

  momentAt(move?: number): Moment | undefined {
    return this.moments.find((moment) => moment.move === move);
  }

  /** An error that she was promised stays on the list, though not as proven. */
  take(review: Review, isFinal: boolean) {
    if (isFinal || review.chances.length >= (this.review?.chances.length ?? 0))
      this.review = review;
    const promised = isFinal && this.named ? [{ ...this.named, proven: false }] : [];
    for (const moment of [...review.moments, ...promised]) {
      if (!this.momentAt(moment.move)) this.moments.push(moment);
    }
  }

  get isDone(): boolean {
    return this.review?.progress === 1;
  }

  /** Puts the game at the position after so many moves. */
  seek(game: Game, moves: number): Game {
    game.seek(this.review?.steps[moves] ?? (moves < this.length ? moves : Infinity));
    return game;
  }
}

/** The game that a screen is opened with, at its end. Throws for a link that is damaged. */
export function gameOf({ save, params = {} }: ScreenInput): Game | undefined {
  const saved = save ?? (params.game && desk.read(params.game)?.save);
  const game = saved ? Game.load(saved) : params.link ? Game.fromLink(params.link) : undefined;
  game?.seek(Infinity);
  return game;
}

/** A move's number in an address. */
export function moveIn(param?: string): number | undefined {
  return /^\d{1,9}$/.test(param ?? "") ? Number(param) : undefined;
}
