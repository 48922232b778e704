import { signal } from "@preact/signals";
import { wordsIn } from "../locales/text";
import {
  type Colour,
  type Foul,
  numberedLine,
  type Overlay,
  type Point,
  pointName,
  type ViewOptions,
} from "../view/scene";
import type { Steppable } from "./stepping";

const t = wordsIn("coach");
const boardText = wordsIn("board");

/** As many stones as a beginner takes in at a glance. */
const FIRST_STONES = 3;

type Naming = Pick<ViewOptions, "lang" | "labels">;

/** Moves that have not been played: a refutation, an answer or the engine's expectation. */
export interface Line {
  points: Point[];
  first: Colour;
  /** Where Black would have to block a four and may not, once `after` stones are down. */
  trap?: { point: Point; foul: Foul; after: number } | null;
}

/** A line as numbered stones over the board, which the user uncovers a stone at a time. */
export class ShownLine implements Steppable {
  private readonly count;

  constructor(readonly line: Line) {
    this.count = signal(Math.min(FIRST_STONES, line.points.length));
  }

  /** Whether there is more to it than a first glance shows. */
  get isLong(): boolean {
    return this.line.points.length > FIRST_STONES;
  }

  get canStepBack(): boolean {
    return this.count.value > 1;
  }

  get canStepOn(): boolean {
    return this.count.value < this.line.points.length;
  }

  step(by: number) {
    this.count.value = Math.min(Math.max(this.count.value + by, 1), this.line.points.length);
  }

  overlay({ lang }: Pick<ViewOptions, "lang">): Overlay {
    const { points, first, trap } = this.line;
    const stones = numberedLine(points.slice(0, this.count.value), first);
    // The line's last stone lands on the forbidden point, and takes the cross's place.
    if (!trap || this.count.value < trap.after || !this.canStepOn) return { stones };
    const label = boardText(lang, "forbidden", { foul: boardText(lang, trap.foul) });
    return { stones, marks: [{ ...trap.point, shape: "cross", tone: "bad", label }] };
  }

  /** Why Black does not block, if the line rests on that; otherwise "". */
  note(options: Naming, boardHeight: number): string {
    return trapNote(this.line.trap, options, boardHeight);
  }
}

export function trapNote(
  trap: Line["trap"],
  { lang, labels }: Naming,
  boardHeight: number,
): string {
  if (!trap) return "";
  const point = pointName(trap.point, boardHeight, labels);
  return t(lang, "cannotBlock", { point, foul: boardText(lang, trap.foul) });
}
