// A game that is open on the study board. Each edit is written to My games.
import { type Game, Study } from "../../../pkg/full/wuziqi";
import type { OpenedFile } from "./file";
import { keepSoon } from "./keeper";
import { itemOf, put } from "./library";
import type { Report, View } from "./types";

export function using<T>(game: Game, use: (game: Game) => T): T {
  try {
    return use(game);
  } finally {
    game.free();
  }
}

export class Doc {
  /** Random, so that a screen cannot mistake a restarted worker's game for its own. */
  readonly id = Math.random();
  readonly study: Study;
  private readonly report: Report | null;
  private entry?: number;
  private edited = false;

  constructor(
    game: Game,
    /** Finds its row in My games, if it has one. It is asked at the first edit. */
    private readonly findEntry: () => Promise<number | undefined> | number | undefined,
    readonly origin?: { file: OpenedFile; index: number },
  ) {
    this.study = new Study(game);
    this.report = game.report();
  }

  view(): View {
    const canReread = !this.edited && Boolean(this.origin?.file.games.length);
    return { ...this.study.view(), doc: this.id, report: this.report, canReread };
  }

  changed() {
    this.edited = true;
    keepSoon(this, async () => {
      this.entry = await put(
        using(this.study.game(), itemOf),
        this.entry ?? (await this.findEntry()),
      );
    });
  }
}
