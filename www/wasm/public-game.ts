// What `wuziqi/board` and `wuziqi/core` have in common. A module's own `Game` has many more methods,
// which may change; this class shows only what static/board.d.ts promises.
import type * as wasm from "../../pkg/board/wuziqi";
import type * as api from "../static/board";

/** The key of a method that gives a public game's save, to carry it into another module. */
export const SAVE_OF = Symbol.for("wuziqi.save");

type Inner = Pick<wasm.Game, keyof api.Game | "save">;

/** Keeps only the named fields. What is no object goes through, for the module to refuse. */
export function only<T, Key extends keyof NonNullable<T>>(source: T, ...keys: Key[]) {
  const fields = () => keys.map((key) => [key, (source as NonNullable<T>)[key]]);
  const kept = source && typeof source === "object" ? Object.fromEntries(fields()) : source;
  return kept as Pick<NonNullable<T>, Key>;
}

export class PublicGame implements api.Game {
  readonly #game: () => Inner;

  constructor(game: () => Inner) {
    this.#game = game;
  }

  get width() {
    return this.#game().width;
  }

  get height() {
    return this.#game().height;
  }

  click(x: number, y: number): api.ClickResult | api.OpeningRefusal {
    const result = this.#game().click(x, y);
    // Only a pass or a choice is ever "not-allowed".
    return result as Exclude<typeof result, "not-allowed">;
  }

  undo() {
    return this.#game().undo();
  }

  redo() {
    return this.#game().redo();
  }

  reset() {
    this.#game().reset();
  }

  cells() {
    return this.#game().cells();
  }

  status() {
    return this.#game().status();
  }

  forbidden() {
    return this.#game().forbidden();
  }

  opening() {
    const opening = this.#game().opening();
    return opening ? only(opening, "step", "by", "black", "options") : null;
  }

  choose(choice: api.Choice) {
    return this.#game().choose(choice) === "played" ? "played" : "not-allowed";
  }

  [SAVE_OF]() {
    return this.#game().save();
  }
}
