import type { RowKind } from "../../engine/coach-results";
import { wordsIn } from "../../locales/text";
import { sideName } from "../../view/names";
import type { Colour, Point, ViewOptions } from "../../view/scene";
import type { Game } from "../../wasm/play";
import { nameOf } from "../status";

const t = wordsIn("coach");

/** Names the things on one board as the user's settings have them. */
export class Words {
  readonly lang;

  constructor(
    readonly game: Game,
    readonly options: ViewOptions,
  ) {
    this.lang = options.lang;
  }

  get height(): number {
    return this.game.height;
  }

  /** Whether "three" and "four" mean what they say. */
  get fiveInARow(): boolean {
    return this.game.options().k === 5;
  }

  side(colour: Colour): string {
    return sideName(this.lang, colour, this.options.look);
  }

  point(point: Point | null | undefined): string {
    return point ? nameOf(point, this.game, this.options) : "";
  }

  /** "g8, h8, i8" */
  all(points: Point[]): string {
    return points.map((point) => this.point(point)).join(t(this.lang, "comma"));
  }

  /** "g8, g12 or g13" */
  any(points: Point[]): string {
    const parts = [this.all(points.slice(0, -1)), this.point(points.at(-1))];
    return parts.filter(Boolean).join(t(this.lang, "or"));
  }

  row(kind: RowKind): string {
    return t(this.lang, this.fiveInARow ? kind : "threat");
  }

  /** Chinese puts no space between sentences. */
  sentences(...parts: (string | false | null | undefined)[]): string {
    return parts.filter(Boolean).join(t(this.lang, "space"));
  }
}
