// `wuziqi/core`. The module's own classes have many more methods, which the site uses and which may
// change. These wrappers expose only what static/core.d.ts promises.
import { fullUrl, weightUrls } from "wuziqi:assets";
import * as wasm from "../pkg/full/wuziqi";
import { codedError } from "./lib/errors";
import { once } from "./lib/once";
import type * as api from "./static/core";
import { downloadWasm } from "./wasm/download";

/** Present in Node, where the files are on disk. */
let readFile: ((url: URL) => Uint8Array) | undefined;
let initialised = false;

export const init: typeof api.init = once(async () => {
  const url = fullUrl();
  if (url.protocol === "file:") {
    // In a variable, so that a bundler for browsers leaves it alone.
    const fs = ["node", "fs"].join(":");
    readFile = (await import(fs)).readFileSync;
  }
  await wasm.default({ module_or_path: readFile?.(url) ?? (await downloadWasm(url)) });
  initialised = true;
});

function needInit() {
  if (!initialised) throw codedError("not-initialised", "Call `await init()` first.");
}

const games = new WeakMap<object, wasm.Game>();

function inner(game: unknown): wasm.Game {
  const found = games.get(game as object);
  if (!found) throw codedError("bad-game", "The first argument must be a Game.");
  return found;
}

/** Keeps only the named fields. What is no object goes through, for the module to refuse. */
function only<T, Key extends keyof NonNullable<T>>(source: T, ...keys: Key[]) {
  const fields = () => keys.map((key) => [key, (source as NonNullable<T>)[key]]);
  const kept = source && typeof source === "object" ? Object.fromEntries(fields()) : source;
  return kept as Pick<NonNullable<T>, Key>;
}

export class Game implements api.Game {
  constructor(options?: api.GameOptions) {
    needInit();
    games.set(this, new wasm.Game(only(options, "width", "height", "k", "rule")));
  }

  static read(record: Uint8Array | ArrayBuffer | string, options?: api.GameOptions): Game[] {
    needInit();
    const source = record instanceof ArrayBuffer ? new Uint8Array(record) : record;
    return wasm.Game.read(source, only(options, "width", "height", "k", "rule")).map((read) => {
      const game = Object.create(Game.prototype);
      games.set(game, read);
      return game;
    });
  }

  click(x: number, y: number): api.ClickResult {
    const game = inner(this);
    const result = game.click(x, y);
    if (result !== "must-choose") return result;
    // A record may stop at a Swap2 choice. Colours alternate whichever is made, so pass over it.
    game.choose("white");
    const second = game.click(x, y) as api.ClickResult;
    if (second !== "played") game.undo();
    return second;
  }

  undo() {
    return inner(this).undo();
  }

  redo() {
    return inner(this).redo();
  }

  reset() {
    inner(this).reset();
  }

  cells() {
    return inner(this).cells();
  }

  status() {
    return inner(this).status();
  }

  forbidden() {
    return inner(this).forbidden();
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

  search(game: api.Game, options?: api.SearchOptions) {
    const limits = only(options, "timeMs", "nodes", "level", "seed");
    return this.#withWeights(inner(game), limits, (position): api.SearchResult => {
      const result = this.#engine.search(position, limits);
      return only(result, "move", "score", "proven", "line", "depth", "nodes");
    });
  }

  solve(game: api.Game, options?: { timeMs?: number }): api.SolveResult {
    return only(this.#engine.solve(inner(game), only(options, "timeMs")), "verdict", "line");
  }

  review(game: api.Game, options?: { timeMs?: number }) {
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
