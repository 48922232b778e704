// A page's hold on a game that is live in the worker.
import { codeOf } from "../lib/errors";
import type { WorkerClient } from "../lib/worker-client";
import type { Browse, Edit, Study } from "../wasm/full";
import type { Journal } from "./journal";
import { covers, type Revision, randomId, STUDY } from "./revision";
import type { Source } from "./worker/library";
import type { Service } from "./worker/service";
import type { studyQueries } from "./worker/study-queries";
import type { Answer, Command, Snapshot, View } from "./worker/types";

type Queries = typeof studyQueries;
type ArgsOf<Query> = Query extends (study: Study, ...args: infer Args) => unknown ? Args : never;

/** What an open game needs of its tab's `Link`. */
interface GameLink {
  readonly ask: WorkerClient<Service>["ask"];
  readonly journal: Journal;
  readonly games: Set<OpenGame>;
  withPlayed(source: Source): Source;
  recover(): Promise<void>;
  advanceDesk(snapshot: Snapshot): void;
  removeOnceKept(key: string, rev: Revision): void;
  tellState(): void;
}

/** A call that has not been answered. A query has no effect, and a browse no command. */
interface Waiting {
  command?: Command;
  isQuery?: boolean;
  /** It has gone into the journal of a worker that then failed, and is replayed from there. */
  failure?: unknown;
}

/** What has been asked of it is in the journal before the call returns. */
export class OpenGame {
  /** Its name in the worker, and that of the writer of its revisions. */
  key = "";
  /** The latest answer. */
  view!: View;
  /** Told when a conflict has moved the game to another id. */
  onMove?: () => void;
  /** Settles once the last `close` has taken effect. */
  closing?: Promise<void>;
  private snapshot!: Snapshot;
  private kept: Revision = {};
  private waiting: Waiting[] = [];
  private turn: Promise<unknown> = Promise.resolve();
  private count = 0;
  /** The keys of the journal that it has written, the latest last. */
  private written: string[] = [];
  private isLost = true;
  private holders = 1;

  constructor(
    private readonly link: GameLink,
    private source: Source,
  ) {}

  get id(): string {
    return this.snapshot.heading.id;
  }

  get isOpen(): boolean {
    return this.holders > 0;
  }

  browse(browse: Browse): Promise<View> {
    return this.inTurn({}, async () => this.enter(await this.link.ask("browse", this.key, browse)));
  }

  edit(edit: Edit): Promise<View> {
    const command = { count: ++this.count, edit };
    const send = async () => this.enter(await this.link.ask("edit", this.key, command));
    return this.inTurn({ command }, send);
  }

  query<Name extends keyof Queries>(name: Name, ...args: ArgsOf<Queries[Name]>) {
    const send = () => this.link.ask("query", this.key, name, args);
    return this.inTurn({ isQuery: true }, send) as Promise<ReturnType<Queries[Name]>>;
  }

  /** Each `openGame` needs one. What was asked before is still done and kept. */
  close() {
    if (--this.holders > 0) return;
    this.closing = this.turn.then(async () => {
      const wasHeld = !this.isLost;
      this.letGo();
      this.link.games.delete(this);
      if (wasHeld) await this.link.ask("close", this.key).catch(console.warn);
    });
  }

  /** Settles once all that has been asked so far is answered. */
  get answered(): Promise<unknown> {
    return this.turn;
  }

  /** For `Link`: another screen wants it too. */
  share(): Promise<unknown> {
    this.holders++;
    return this.inTurn({ isQuery: true }, async () => {});
  }

  /** For `Link`: opens it in the worker, under a new name. */
  async attach() {
    const way = this.view?.way;
    await this.link.recover();
    const key = STUDY + randomId();
    const opened = await this.link.ask("open", key, this.link.withPlayed(this.source));
    this.key = key;
    this.isLost = false;
    this.kept = opened.snapshot.heading.rev;
    this.enter(opened);
    for (const other of this.link.games) if (other !== this && other.id === this.id) other.letGo();
    if (way) this.enter(await this.link.ask("browse", key, { kind: "way", way }));
  }

  /** For `Link`: a revision has been stored. */
  noteKept(id: string, was: string, rev: Revision) {
    if (this.isLost || was !== this.id || !covers(this.snapshot.heading.rev, rev)) return;
    if (covers(rev, this.kept)) this.kept = rev;
    this.moveTo(id);
    this.keepJournal();
    if (id !== was) this.onMove?.();
  }

  /** For `Link`: the worker has gone. The next call opens the game again, journal and all. */
  noteLost(failure: unknown) {
    if (this.isLost) return;
    const journalled = this.replayable();
    for (const call of this.waiting) {
      if (call.command && journalled.includes(call.command)) call.failure = failure;
    }
    this.isLost = true;
    this.written = [];
  }

  /** Whether its journal holds something that is not in My games. */
  get isBehind(): boolean {
    return this.written.length > 0;
  }

  owns(journalKey: string): boolean {
    return this.written.includes(journalKey);
  }

  holds(rev: Revision): boolean {
    return covers(this.snapshot.heading.rev, rev);
  }

  private moveTo(id: string) {
    this.snapshot = { ...this.snapshot, heading: { ...this.snapshot.heading, id } };
    this.source = { ...this.source, id };
  }

  /** It no longer holds the live copy. A later call takes that back. */
  private letGo() {
    for (const key of this.written) this.link.removeOnceKept(key, this.snapshot.heading.rev);
    this.written = [];
    this.isLost = true;
  }

  /** One call is sent at a time, so that the journal knows where each edit is made. */
  private inTurn<T>(call: Waiting, send: () => Promise<T>): Promise<T> {
    this.waiting.push(call);
    this.keepJournal();
    const answer = this.turn.then(async () => {
      try {
        if (call.failure) throw call.failure;
        if (this.isLost) await this.attach();
        return await send();
      } finally {
        this.waiting.shift();
        this.keepJournal();
      }
    });
    this.turn = answer.catch(codeOf);
    return answer;
  }

  private enter({ view, snapshot }: Answer): View {
    this.view = view;
    if (snapshot) {
      this.snapshot = snapshot;
      this.source = { ...this.source, id: snapshot.heading.id };
      this.link.advanceDesk(snapshot);
    }
    return view;
  }

  /** Browsing, undo and redo depend on what no save holds. An edit behind one waits for its answer. */
  private replayable(): Command[] {
    const commands: Command[] = [];
    for (const { command, isQuery } of this.waiting) {
      if (isQuery) continue;
      if (!command || ["undo", "redo"].includes(command.edit.kind)) break;
      commands.push(command);
    }
    return commands;
  }

  private keepJournal() {
    if (this.isLost) return;
    const { journal } = this.link;
    const pending = this.replayable();
    const before = this.written;
    this.written = [];
    if (pending.length > 0 || !covers(this.kept, this.snapshot.heading.rev)) {
      const key = journal.write({
        ...this.snapshot,
        writer: this.key,
        way: this.view.way,
        pending,
      });
      // If storage refuses this entry, the last one that it took is still worth having.
      const older = before.filter((old) => old !== key && !journal.unsaved.has(old));
      this.written = journal.unsaved.has(key) ? [...older, key] : [key];
    }
    for (const key of before) if (!this.written.includes(key)) journal.remove(key);
    this.link.tellState();
  }
}
