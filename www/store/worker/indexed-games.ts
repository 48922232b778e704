// My games, or one collection, by position. It follows the changes a game at a time.
import { type Game, type GameFilter, GamesExplorer } from "../../../pkg/full/wuziqi";
import { using } from "../../lib/using";
import type { ServedCall } from "../../lib/worker-server";
import type { Row } from "../types";
import { gameRows, refresh, rowOf } from "./catalogue";
import { gameOf, readGames, unlessRefused } from "./games";

export class IndexedGames {
  private readonly explorer = new GamesExplorer();
  /** The row of each game, at its number in the index. */
  private readonly rows: Row[] = [];
  /** The number of each game that counts, by its id. */
  private readonly numbers = new Map<string, number>();
  /** The catalogue's version when all of it was last in the index. */
  private version?: number;
  private isFreed = false;

  constructor(readonly collection?: string) {}

  async catchUp(call: ServedCall) {
    const version = await refresh();
    if (version === this.version || this.isFreed) return;
    const wanted = gameRows(this.collection);
    const unchanged = new Set(wanted.filter((row) => this.holds(row)).map(({ id }) => id));
    for (const id of this.numbers.keys()) if (!unchanged.has(id)) this.remove(id);

    const missing = wanted.filter(({ id }) => !unchanged.has(id));
    missing.sort((a, b) => a.added - b.added || (a.order ?? 0) - (b.order ?? 0));
    let done = 0;
    for await (const stored of readGames(missing.map(({ id }) => id))) {
      if (call.stop || this.isFreed) return;
      const game = unlessRefused(() => gameOf(stored));
      if (game) using(game, () => this.add(rowOf(stored.heading), game));
      done++;
      call.progress(() => done / missing.length);
    }
    this.version = version;
  }

  lookUp(at: Game, filter: GameFilter) {
    const view = this.explorer.lookUp(at, filter);
    const games = view.games.map(({ game, depth }) => ({ row: this.rows[game] as Row, depth }));
    return { ...view, games };
  }

  free() {
    this.isFreed = true;
    this.explorer.free();
  }

  private holds({ id, rev }: Row): boolean {
    return this.rows[this.numbers.get(id) ?? -1]?.rev === rev;
  }

  private add(row: Row, game: Game) {
    this.remove(row.id);
    this.numbers.set(row.id, this.rows.length);
    this.rows.push(row);
    this.explorer.add(game, row.black, row.white, row.result);
  }

  private remove(id: string) {
    const number = this.numbers.get(id);
    if (number !== undefined) this.explorer.remove(number);
    this.numbers.delete(id);
  }
}
