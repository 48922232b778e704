// Carries a table's messages to and from the relay. It knows nothing of the page.
import type { Connection } from "../../net/connection";
import { Author } from "../../net/keys";
import { nameOfSpace, Space, type SpaceListener } from "../../net/space";
import type { Secrets } from "../../store/things/live";
import { type Said, Table } from "../../wasm/play";

const POLL_MS = 500;

export interface ChannelListener {
  /** The table may have changed. This comes before any publishing, so that it is stored first. */
  changed(): void;
  said?(said: Said): void;
}

/** The game's name, on the relay and in storage. */
export function seriesOfSecrets({ watching }: Secrets): string {
  return nameOfSpace(watching);
}

/** The table of someone who holds these secrets, going on from a stored state if there is one. */
export function tableOf(secrets: Secrets, state?: string): Table {
  const { identity } = new Author(secrets.device);
  const isInvited = secrets.invitation !== null;
  return Table.visit(seriesOfSecrets(secrets), identity, secrets.host, isInvited, state);
}

export class Channel implements SpaceListener {
  private readonly space: Space;
  private readonly own: Author;
  /** Whoever holds the invitation may post in its name, to ask for the second seat. */
  private readonly invitation?: Author;
  private readonly timer = setInterval(() => this.flush(), POLL_MS);
  private isClosed = false;

  constructor(
    readonly table: Table,
    secrets: Secrets,
    connection: Connection,
    private readonly listener: ChannelListener,
  ) {
    this.own = new Author(secrets.device);
    this.invitation = secrets.invitation ? new Author(secrets.invitation) : undefined;
    this.space = new Space(connection, secrets.watching, this);
    for (const author of [
      this.own.identity,
      secrets.host,
      table.guest(),
      this.invitation?.identity,
    ]) {
      if (author) this.space.follow(author);
    }
    this.space.leaveWill(this.own, table.farewell());
    this.space.join();
  }

  /** Does what is due, and publishes what is new. Call it after changing the table. */
  flush() {
    if (this.isClosed) return;
    const { table, space, own, invitation } = this;
    const { log, request, beacon, read } = table.poll(Date.now());
    this.listener.changed();
    const guest = table.guest();
    if (guest) space.follow(guest);
    if (log) space.post(own, log);
    if (request && invitation) space.post(invitation, request);
    if (beacon) space.broadcast(own, beacon);
    if (read) space.read();
  }

  close() {
    this.isClosed = true;
    clearInterval(this.timer);
    this.space.leave();
    this.table.disconnected();
  }

  opened() {
    this.table.connected(Date.now());
    this.flush();
  }

  closed() {
    this.table.disconnected();
    this.flush();
  }

  posted(author: string, text: string, wasKept: boolean) {
    if (author === this.invitation?.identity) this.table.receiveRequest(text, Date.now());
    else this.table.receiveLog(author, text, wasKept, Date.now());
    this.flush();
  }

  broadcast(author: string, text: string) {
    const said = this.table.receiveBeacon(author, text, Date.now());
    this.flush();
    if (said) this.listener.said?.(said);
  }
}
