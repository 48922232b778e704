// `wuziqi/core`. The module's own classes have many more methods, which the site uses and which may
// change. These wrappers expose only what static/core.d.ts promises.
import { fullUrl } from "wuziqi:assets";
import start, * as wasm from "../pkg/full/wuziqi";
import { runJob } from "./engine/public-engine";
import { codedError } from "./lib/errors";
import type * as board from "./static/board";
import type * as api from "./static/core";
import { initOnce, needInit } from "./wasm/package";
import { only, PublicGame, SAVE_OF } from "./wasm/public-game";

export const init: typeof api.init = initOnce(start, fullUrl);

/** For `analyse` and `solve`, where no limit is given. */
const DEFAULT_MS = 1000;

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

  static read(record: Uint8Array | ArrayBuffer | string, options?: api.ReadOptions): Game[] {
    needInit();
    const source = record instanceof ArrayBuffer ? new Uint8Array(record) : record;
    const hints = only(options, "width", "height", "k", "rule", "encoding");
    return wasm.Game.read(source, hints).map((read) => {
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

  write(format: "renlib"): Uint8Array;
  write(format: api.TextFormat): string;
  write(format: api.TextFormat | "renlib") {
    if (format === "renlib") return inner(this).writeLibrary();
    return inner(this).write(format);
  }
}

/** A copy of a public game for one call of the engine, since the caller may play on meanwhile. */
function copyOf(game: unknown): wasm.Game {
  return games.get(game as object)?.copy() ?? inner(game);
}

/** The limits among these options, with a time if there are none. */
function limited<T extends api.Limits>(options: T): T {
  const isOpen = typeof options === "object" && (options.timeMs ?? options.nodes ?? null) === null;
  return isOpen ? { ...options, timeMs: DEFAULT_MS } : options;
}

export class Engine implements api.Engine {
  constructor() {
    needInit();
  }

  search(game: board.Game, options?: api.SearchOptions) {
    const wanted = only(options, "timeMs", "nodes", "level", "seed");
    return runJob("search", copyOf(game), wanted, (result): api.SearchResult => result);
  }

  analyse(game: board.Game, options?: api.AnalyseOptions) {
    const wanted = limited(only(options ?? {}, "timeMs", "nodes", "lines"));
    return runJob("analyse", copyOf(game), wanted, ({ lines }): api.AnalysedMove[] =>
      lines.map((line) => only(line, "move", "score", "proven", "line")),
    );
  }

  solve(game: board.Game, options?: { timeMs?: number }) {
    const wanted = limited(only(options ?? {}, "timeMs"));
    return runJob("solve", copyOf(game), wanted, (result): api.SolveResult => {
      return only(result, "verdict", "line");
    });
  }

  review(game: board.Game, options?: { timeMs?: number }) {
    return runJob("review", copyOf(game), only(options, "timeMs"), ({ moments }): api.KeyMoment[] =>
      moments
        .sort((a, b) => a.move - b.move)
        .map((moment) => ({
          ...only(moment, "move", "kind", "proven", "better", "line"),
          winProven: moment.moves !== null,
        })),
    );
  }
}
