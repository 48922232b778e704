// Watches many of a room's games at once.
import { signal } from "@preact/signals";
import { Connection } from "../../net/connection";
import type { SessionView } from "../../wasm/play";
import { Channel, tableOf } from "../live/channel";
import { type Arranged, secretsOf } from "./games";

/** More would pass the relay's limit on a connection's packets as it opens. */
const GAMES_PER_CONNECTION = 12;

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
  private readonly channels = new Map<string, { channel: Channel; connection: Connection }>();
  private connections: Connection[] = [];

  constructor(
    private readonly secret: string,
    private readonly findRelay: () => Promise<string[]>,
  ) {}

  /** Watches these games and no others. */
  watch(games: Arranged[]) {
    for (const [key, { channel }] of this.channels) {
      if (games.some((game) => game.key === key)) continue;
      channel.close();
      channel.table.free();
      this.channels.delete(key);
    }
    for (const game of games) if (!this.channels.has(game.key)) this.add(game);
    for (const connection of this.connections) if (!this.loadOf(connection)) connection.close();
    this.connections = this.connections.filter((connection) => this.loadOf(connection));
  }

  private loadOf(connection: Connection): number {
    return [...this.channels.values()].filter((each) => each.connection === connection).length;
  }

  private add(game: Arranged) {
    let connection = this.connections.find((each) => this.loadOf(each) < GAMES_PER_CONNECTION);
    if (!connection) {
      connection = new Connection(this.findRelay);
      this.connections.push(connection);
    }
    const secrets = secretsOf(game, this.secret);
    const table = tableOf(secrets);
    const terms = { opponent: { kind: "human" }, clock: game.terms.clock } as const;
    let shown: string | undefined;
    const changed = () => {
      const state = table.state();
      if (state === shown) return;
      shown = state;
      const isAsArranged = table.isAsArranged(game.guest.id, game.terms.save, terms);
      const board = { save: table.game().save(), view: table.view(), isAsArranged };
      // What follows from it may close this channel, which is still at work.
      queueMicrotask(() => {
        this.seen.value = new Map(this.seen.peek()).set(game.key, board);
      });
    };
    const channel = new Channel(table, secrets, connection, { changed });
    this.channels.set(game.key, { channel, connection });
  }
}
