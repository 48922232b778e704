// `wuziqi/core`. The module's own classes have many more methods, which the site uses and which may
// change. These wrappers expose only what static/core.d.ts promises.
import { fullUrl } from "wuziqi:assets";
import start, * as wasm from "../pkg/full/wuziqi";
import { runJob } from "./engine/public-engine";
import { codedError } from "./lib/errors";
import type * as board from "./static/board";
import type * as api from "./static/core";
import { Held, HeldGames } from "./wasm/held-games";
import { initOnce, needInit } from "./wasm/package";
import { only, PublicGame, SAVE_OF } from "./wasm/public-game";

export const init: typeof api.init = initOnce(start, fullUrl);

/** For `analyse` and `solve`, where no limit is given. */
const DEFAULT_MS = 1000;

type Warnings = ReturnType<api.Game["warnings"]>;

const games = new HeldGames(wasm.Game.load);
const holds = new WeakMap<object, Held<wasm.Game>>();
/** The games that came from records, and what was wrong with those. */
const fromRecords = new WeakMap<object, Warnings>();

function inner(game: Game): wasm.Game {
  return games.use(holds.get(game) as Held<wasm.Game>);
}

/** A record that stops at a Swap2 choice takes a click: colours alternate whichever is made. */
function passesOverChoice(game: Game): boolean {
  return fromRecords.has(game) && inner(game).options().opening === "swap2";
}

export class Game extends PublicGame implements api.Game {
  constructor(options?: api.GameOptions) {
    needInit();
    // Only `read` can get hold of a `Held`.
    const held = options instanceof Held ? options : games.hold(() => new wasm.Game(options));
    super(() => games.use(held));
    holds.set(this, held);
  }

  static read(record: Uint8Array | ArrayBuffer | string, options?: api.ReadOptions): Game[] {
    needInit();
    const source = record instanceof ArrayBuffer ? new Uint8Array(record) : record;
    const hints = only(options, "width", "height", "k", "rule", "encoding", "ways");
    const read = games.holdAll(() => wasm.Game.read(source, hints), source?.length);
    return read.map((held) => {
      const game: Game = Reflect.construct(Game, [held]);
      const warnings = inner(game).report()?.warnings ?? [];
      fromRecords.set(
        game,
        warnings.map(({ code, message, ...rest }) => ({
          code,
          message,
          ...("ways" in rest && { ways: rest.ways }),
        })),
      );
      return game;
    });
  }

  override click(x: number, y: number) {
    const result = super.click(x, y);
    if (result !== "must-choose" || !passesOverChoice(this)) return result;
    const game = inner(this);
    game.choose("white");
    const second = super.click(x, y);
    if (second !== "played") game.undo();
    return second;
  }

  info(): api.Info {
    return only(inner(this).info(), "black", "white", "event", "round", "date", "result", "title");
  }

  comment() {
    return inner(this).comment();
  }

  variations(): api.Variation[] {
    return inner(this).variations();
  }

  goTo(path: readonly number[]) {
    return inner(this).goTo(path);
  }

  warnings(): Warnings {
    return structuredClone(fromRecords.get(this) ?? []);
  }

  write(format: "renlib"): Uint8Array;
  write(format: api.TextFormat): string;
  write(format: api.TextFormat | "renlib") {
    if (format === "renlib") return inner(this).writeLibrary();
    if (format === "svg") return inner(this).svg({});
    return inner(this).write(format);
  }

  leftOut(format: Exclude<api.TextFormat, "svg"> | "renlib"): api.Loss[] {
    return inner(this).leftOut(format);
  }
}

/** A copy of a public game for one call of the engine, since the caller may play on meanwhile. */
function copyOf(game: unknown): wasm.Game {
  if (holds.has(game as object)) return inner(game as Game).copy();
  // It may come from `wuziqi/board`.
  const save = (game as Partial<PublicGame> | undefined)?.[SAVE_OF];
  if (!save) throw codedError("bad-game", "The first argument must be a Game.");
  return wasm.Game.load(save.call(game));
}

/** As `copyOf`, for a call that names a move. */
function toMove(game: unknown): wasm.Game {
  const copy = copyOf(game);
  if (copy.check(0, 0) !== "must-choose" || passesOverChoice(game as Game)) return copy;
  copy.free();
  throw codedError("must-choose", "The opening is waiting for a choice, so no move is due.");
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
    return runJob("search", toMove(game), wanted, (result): api.SearchResult => result);
  }

  analyse(game: board.Game, options?: api.AnalyseOptions) {
    const wanted = limited(only(options ?? {}, "timeMs", "nodes", "lines"));
    return runJob("analyse", toMove(game), wanted, ({ lines }): api.AnalysedMove[] =>
      lines.map((line) => only(line, "move", "score", "chance", "proven", "line")),
    );
  }

  solve(game: board.Game, options?: { timeMs?: number }) {
    const wanted = limited(only(options ?? {}, "timeMs"));
    return runJob("solve", toMove(game), wanted, (result): api.SolveResult => {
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
