// The games that are live in this tab, and the writing of their edits. An edit is answered at once
// and written behind it; until then the page's journal has it.
import { codedError, codeOf } from "../../lib/errors";
import { covers } from "../revision";
import { Live } from "./live";
import type { Shelf } from "./shelf";
import type { Answer, Command, JournalEntry, LibraryEvent, Version } from "./types";
import { unlessRefused } from "./versions";

/** How many closed games keep their history of undo. */
const CLOSED_KEPT = 8;

export class Lives {
  /** Whether the last write was refused. */
  failing = false;
  /** The last one used is last. */
  private all: Live[] = [];
  private writing?: Promise<void>;

  constructor(
    private readonly shelf: Shelf,
    private readonly announce: (event: LibraryEvent) => void,
    private readonly afterWriting: () => void,
  ) {}

  get unsettled(): Live[] {
    return this.all.filter((live) => !live.isSettled);
  }

  withId(id: string): Live | undefined {
    const alike = this.all.filter(({ heading }) => heading.id === id);
    return alike.findLast((live) => !live.isSettled) ?? alike.at(-1);
  }

  held(writer: string): Live {
    const live = this.all.find((other) => other.writer === writer);
    if (!live) throw codedError("gone", "The game is not open.");
    return live;
  }

  /** Hands a game to a page: the copy that is live already, if it is that revision. */
  hold(writer: string, source: Live | Version): Live {
    const live =
      source instanceof Live
        ? source
        : new Live({ heading: source.row, body: source.body }, source.base);
    live.writer = writer;
    this.all = [...this.all.filter((other) => other !== live), live];
    this.trim();
    return live;
  }

  release(writer: string) {
    for (const live of this.all) if (live.writer === writer) live.writer = undefined;
    this.trim();
  }

  /** Forgets the closed copies of games that are about to be read anew. */
  drop(ids: Set<string>) {
    this.free(this.closed.filter(({ heading }) => ids.has(heading.id)));
  }

  edit(writer: string, command: Command): Answer {
    const live = this.held(writer);
    const before = live.heading;
    const view = live.view(live.edit(writer, command));
    if (live.heading === before) return { view };
    this.flush();
    return { view, snapshot: live.snapshot() };
  }

  /**
   * Takes in what a page had shown or asked for. Returns the game that will be written, none
   * if there is nothing to write, or "damaged".
   */
  async recover(entry: JournalEntry): Promise<Live | "damaged" | undefined> {
    const { body, writer, way, pending } = entry;
    const base =
      typeof body === "string"
        ? undefined
        : await this.shelf.database.read((reading) => reading.objectStore("bases").get(body.base));
    const live = unlessRefused(() => {
      const live = new Live(entry, base);
      live.study.browse({ kind: "way", way });
      for (const command of pending) live.edit(writer, command);
      return live;
    });
    if (!live) return "damaged";
    if (!live.heading.rev[writer]) return void live.study.free();
    live.settled = {};
    const isAhead = (other: Live) =>
      other.heading.id === live.heading.id && covers(other.heading.rev, live.heading.rev);
    const place = this.all.findIndex(isAhead);
    this.all.splice(place < 0 ? this.all.length : place, 0, live);
    return live;
  }

  /** Resolves when all is written, or has been refused. */
  flush(): Promise<void> {
    // It begins in a later task, so that the answer to an edit goes first.
    this.writing ??= new Promise((resolve) => setTimeout(resolve)).then(() => this.writeAll());
    return this.writing;
  }

  private async writeAll() {
    const refused = new Set<Live>();
    for (;;) {
      const live = this.unsettled.find((other) => !refused.has(other));
      if (!live) break;
      await this.write(live).catch((error) => {
        if (!codeOf(error)) reportError(error);
        refused.add(live);
      });
    }
    this.writing = undefined;
    this.failing = refused.size > 0;
    this.trim();
    this.afterWriting();
  }

  private async write(live: Live) {
    const version = live.version();
    const { id: was, rev } = version.row;
    const { id } = await this.shelf.change((change) => change.put(version));
    live.heading = { ...live.heading, id };
    live.settled = rev;
    this.announce({ kind: "kept", id, was, rev });
  }

  /** A large game that is closed stays only until another is opened. */
  private trim() {
    const recent = this.closed.slice(-CLOSED_KEPT);
    const stays = (live: Live) =>
      recent.includes(live) && (!live.isLarge || live === this.all.at(-1));
    this.free(this.closed.filter((live) => !stays(live)));
  }

  private get closed(): Live[] {
    return this.all.filter((live) => !live.writer && live.isSettled);
  }

  private free(spare: Live[]) {
    for (const live of spare) live.study.free();
    this.all = this.all.filter((live) => !spare.includes(live));
  }
}
