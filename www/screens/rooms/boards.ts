// Watches many of a room's games at once. It only reads their logs: signs of life from each watcher
// to each board would be more than a phone can check.
import { signal } from "@preact/signals";
import type { Connection } from "../../net/connection";
import { Space } from "../../net/space";
import type { SessionView, Table } from "../../wasm/play";
import { tableOf } from "../live/channel";
import { type Arranged, secretsOf } from "./games";

/** With a full roster, more would pass the relay's limit on a connection's subscriptions. */
export const MOST_BOARDS = 64;
/** A log may go astray between a relay's nodes. */
const REREAD_MS = 30_000;

export interface Board {
  save: string;
  /** Its ending is final. */
  view: SessionView;
  /** Whether the host has set up the game that the room asked for. */
  isAsArranged: boolean;
}

export class Boards {
  /** By key, those that have begun. */
  readonly seen = signal<ReadonlyMap<string, Board>>(new Map());
  /** By key, what stops watching. */
  private readonly watched = new Map<string, () => void>();

  constructor(
    private readonly secret: string,
    private readonly connection: Connection,
  ) {}

  /** Watches the first `MOST_BOARDS` of these games, and no others. */
  watch(games: Arranged[]) {
    const wanted = [...new Map(games.map((game) => [game.key, game])).values()];
    wanted.splice(MOST_BOARDS);
    for (const [key, stop] of this.watched) {
      if (wanted.some((game) => game.key === key)) continue;
      stop();
      this.watched.delete(key);
    }
    for (const game of wanted) {
      if (!this.watched.has(game.key)) this.watched.set(game.key, this.follow(game));
    }
  }

  private follow(game: Arranged): () => void {
    const secrets = secretsOf(game, this.secret);
    const table = tableOf(secrets);
    const space = new Space(this.connection, secrets.watching, {
      posted: (author, text, wasKept) => {
        const before = table.state();
        table.receiveLog(author, text, wasKept, Date.now());
        // The guest's log means nothing until the host's has come.
        if (table.guest()) space.follow(game.guest.id);
        if (table.state() !== before) this.show(game, table);
      },
    });
    space.join();
    space.follow(game.host.id);
    const timer = setInterval(() => table.view().ending || space.read(), REREAD_MS);
    return () => {
      clearInterval(timer);
      space.leave();
      table.free();
    };
  }

  /** What follows from it may free the table. */
  private show({ key, guest, terms }: Arranged, table: Table) {
    const asked = { opponent: { kind: "human" }, clock: terms.clock } as const;
    const isAsArranged = table.isAsArranged(guest.id, terms.save, asked);
    const board = { save: table.game().save(), view: table.view(), isAsArranged };
    this.seen.value = new Map(this.seen.peek()).set(key, board);
  }
}
