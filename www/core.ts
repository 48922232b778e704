// `wuziqi/core`. The module's own classes have many more methods, which the site uses and which may
// change. These wrappers expose only what static/core.d.ts promises.
import { fullUrl, weightUrls } from "wuziqi:assets";
import start, * as wasm from "../pkg/full/wuziqi";
import { codedError } from "./lib/errors";
import type * as board from "./static/board";
import type * as api from "./static/core";
import { initOnce, needInit, readFile } from "./wasm/package";
import { only, PublicGame, SAVE_OF } from "./wasm/public-game";

export const init: typeof api.init = initOnce(start, fullUrl);

const games = new WeakMap<object, wasm.Game>();
/** The games that came from records. */
const fromRecords = new WeakSet<object>();

/** This module's game for a public one, which may come from `wuziqi/board`. */
function inner(game: unknown): wasm.Game {
  const save = (game as Partial<PublicGame> | undefined)?.[SAVE_OF];
  const found = games.get(game as object) ?? (save && wasm.Game.load(save.call(game)));
  if (!found) throw codedError("bad-game", "The first argument must be a Game.");
  return found;
}

export class Game extends PublicGame implements api.Game {
  constructor(options?: api.GameOptions) {
    needInit();
    // Only `read` can get hold of one of the module's own games.
    const game = options instanceof wasm.Game ? options : new wasm.Game(options);
    super(game);
    games.set(this, game);
  }

  static read(record: Uint8Array | ArrayBuffer | string, options?: api.GameOptions): Game[] {
    needInit();
    const source = record instanceof ArrayBuffer ? new Uint8Array(record) : record;
    return wasm.Game.read(source, only(options, "width", "height", "k", "rule")).map((read) => {
      const game = Reflect.construct(Game, [read]);
      fromRecords.add(game);
      return game;
    });
  }

  /** A record that stops at a Swap2 choice takes a click: colours alternate whichever is made. */
  override click(x: number, y: number) {
    const game = inner(this);
    const result = super.click(x, y);
    const passesOver = fromRecords.has(this) && game.options().opening === "swap2";
    if (result !== "must-choose" || !passesOver) return result;
    game.choose("white");
    const second = super.click(x, y);
    if (second !== "played") game.undo();
    return second;
  }

  warnings() {
    const warnings = inner(this).report()?.warnings ?? [];
    return warnings.map((warning) => only(warning, "code", "message"));
  }

  write(format: Parameters<api.Game["write"]>[0]): string {
    return inner(this).write(format);
  }
}

export class Engine implements api.Engine {
  readonly #engine: wasm.Engine;
  readonly #unavailable = new Set<string>();

  constructor() {
    needInit();
    this.#engine = new wasm.Engine();
  }

  search(game: board.Game, options?: api.SearchOptions) {
    const limits = only(options, "timeMs", "nodes", "level", "seed");
    return this.#withWeights(inner(game), limits, (position): api.SearchResult => {
      const result = this.#engine.search(position, limits);
      return only(result, "move", "score", "proven", "line", "depth", "nodes");
    });
  }

  solve(game: board.Game, options?: { timeMs?: number }): api.SolveResult {
    return only(this.#engine.solve(inner(game), only(options, "timeMs")), "verdict", "line");
  }

  review(game: board.Game, options?: { timeMs?: number }) {
    return this.#withWeights(inner(game), {}, (position): api.KeyMoment[] =>
      this.#engine
        .review(position, only(options, "timeMs"))
        .map((moment: api.KeyMoment) => only(moment, "move", "kind", "proven", "better", "line")),
    );
  }

  /** Runs a call once the engine has the weights that it wants. Only a download makes it wait. */
  #withWeights<T>(game: wasm.Game, limits: object, call: (game: wasm.Game) => T): T | Promise<T> {
    const name = this.#engine.weightsWanted(game, limits);
    if (!name || this.#unavailable.has(name)) return call(game);
    const url = weightUrls()[name];
    const fallBack = (reason: unknown) => {
      this.#unavailable.add(name);
      console.warn(`Wuziqi cannot load ${name} (${reason}), so it uses its pattern evaluation.`);
    };
    if (url && !readFile) {
      // The caller may play on while the download runs.
      const position = game.copy();
      return fetch(url)
        .then((response) =>
          response.ok ? response.arrayBuffer() : Promise.reject(response.status),
        )
        .then((bytes) => this.#engine.loadWeights(name, new Uint8Array(bytes)))
        .catch(fallBack)
        .then(() => call(position));
    }
    try {
      if (!url || !readFile) throw new Error("it is not in this build");
      this.#engine.loadWeights(name, readFile(new URL(url)));
    } catch (error) {
      fallBack(error);
    }
    return call(game);
  }
}
