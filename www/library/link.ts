// A tab's side of the library: it joins the desk, the journal and the worker. It knows no DOM.
import { codeOf } from "../lib/errors";
import type { WorkerClient, WorkerFailure } from "../lib/worker-client";
import { lineOf } from "./backup-file";
import { type Desk, viewOf } from "./desk";
import { Journal } from "./journal";
import type { Played } from "./played";
import { covers, NEW_ID, type Revision, randomId } from "./revision";
import { OpenGame } from "./studied";
import type { Source } from "./worker/library";
import type { Service } from "./worker/service";
import type { LibraryEvent, Snapshot } from "./worker/types";

export type Ask = WorkerClient<Service>["ask"];

export interface LinkListener {
  /** `isFailing`, `isBehind` or `isAtRisk` may have changed. */
  stateChanged(): void;
  /** A game was also changed elsewhere, and both versions are kept. */
  forked(): void;
  libraryChanged(): void;
}

export class Link {
  readonly journal = new Journal();
  readonly games = new Set<OpenGame>();
  /** Whether storage has refused something that the worker still holds. */
  isFailing = false;
  /** By key, the entries of the journal that the worker has yet to store. */
  private readonly awaited = new Map<string, Revision>();
  private recovering: Promise<unknown> = Promise.resolve();

  constructor(
    readonly ask: Ask,
    private readonly desk: Desk,
    private readonly listener: LinkListener,
  ) {}

  /** Whether some edit has yet to reach My games. */
  get isBehind(): boolean {
    return this.awaited.size > 0 || [...this.games].some((game) => game.isBehind);
  }

  /** Whether closing the tab might lose something. */
  get isAtRisk(): boolean {
    return this.isFailing || this.journal.unsaved.size > 0;
  }

  /** With neither an id nor a save, an empty board. */
  async open(source: Pick<Source, "id" | "save">): Promise<OpenGame> {
    const id = source.id ?? (source.save ? undefined : NEW_ID + randomId());
    const { played } = this.withPlayed({ id });
    const isIt = (game: OpenGame) => game.isOpen && game.id === id && game.holds(played?.rev ?? {});
    const shared = [...this.games].find(isIt);
    if (shared) return shared.share().then(() => shared);

    await Promise.all([...this.games].map((game) => game.closing));
    const game = new OpenGame(this, { ...source, id });
    await game.attach();
    this.games.add(game);
    return game;
  }

  withPlayed(source: Source): Source {
    return { ...source, played: source.id ? this.desk.read(source.id) : undefined };
  }

  /** Brings My games up to date with every tab's journal and with the desk. */
  async fileAll() {
    await this.recover();
    const isDue = (played: Played) => this.desk.unsaved.has(played.id) || viewOf(played).ending;
    await this.file(this.desk.list().filter((played) => !played.filed && isDue(played)));
  }

  async file(games: Played[]) {
    if (games.length === 0) return;
    for (const { id, rev, keptAs } of await this.ask("file", games)) {
      if (keptAs && keptAs !== id) this.listener.forked();
      const played = this.desk.read(id);
      if (keptAs && played && covers(rev, played.rev)) {
        this.desk.put({ ...played, filed: true });
      }
    }
  }

  /** Takes games out of the bin. An unfinished one goes back on the desk, to be played on. */
  async bringBack(ids: string[]) {
    for (const played of await this.ask("bringBack", ids)) {
      if (!this.desk.read(played.id)) this.desk.put(played);
    }
  }

  /** Hands the worker what closed tabs, or a worker that failed, have left in the journal. */
  recover(): Promise<void> {
    const done = this.recovering.then(async () => {
      for (const key of this.journal.keys()) {
        const isInHand = this.awaited.has(key) || [...this.games].some((game) => game.owns(key));
        if (!isInHand) await this.recoverEntry(key);
      }
    });
    this.recovering = done.catch(codeOf);
    return done;
  }

  async retry() {
    await this.ask("retry");
    await this.fileAll();
  }

  /** All that is not kept, as lines of a backup. */
  async rescue(): Promise<BlobPart[]> {
    try {
      await Promise.all([...this.games].map((game) => game.answered));
      await this.recover();
      return [await this.ask("unkept")];
    } catch {
      const entries = this.journal.keys().flatMap((key) => this.journal.read(key) ?? []);
      return entries.flatMap(({ heading, body: save }) =>
        typeof save === "string" ? lineOf({ game: { ...heading, save } }) : [],
      );
    }
  }

  /** The Play screen's game takes in the notes made on it. */
  advanceDesk({ heading: { id, rev }, body }: Snapshot) {
    if (typeof body === "string") this.desk.advance({ id, rev, save: body });
  }

  removeOnceKept(key: string, rev: Revision) {
    this.awaited.set(key, rev);
  }

  tellState() {
    this.listener.stateChanged();
  }

  receive(event: LibraryEvent) {
    if (event.kind === "changed") return this.listener.libraryChanged();
    if (event.kind === "failing") this.isFailing = event.failing;
    if (event.kind === "kept") {
      for (const [key, rev] of this.awaited) {
        if (!covers(event.rev, rev)) continue;
        this.awaited.delete(key);
        this.journal.remove(key);
      }
      for (const game of this.games) game.noteKept(event.id, event.was, event.rev);
      if (event.id !== event.was) this.listener.forked();
    }
    this.tellState();
  }

  /** The worker has gone, with all that it held. The journal and the desk still have her work. */
  lose(failure: WorkerFailure) {
    for (const game of this.games) game.noteLost(failure);
    this.awaited.clear();
    this.isFailing = false;
    this.tellState();
  }

  private async recoverEntry(key: string) {
    const entry = this.journal.read(key);
    if (!entry) return;
    try {
      const found = await this.ask("recover", entry);
      if (found === "damaged") return this.journal.setAside(key);
      if (!found) return this.journal.remove(key);
      this.removeOnceKept(key, found.heading.rev);
      this.advanceDesk(found);
      this.tellState();
    } catch (error) {
      if (codeOf(error) === "no-storage") return;
      // An edit that crashes the worker would otherwise do so at every start.
      if ((error as WorkerFailure).reason === "crashed") {
        this.journal.setAside(key);
        const { heading, writer, pending } = entry;
        if (pending.length > 0 && heading.rev[writer])
          this.journal.write({ ...entry, pending: [] });
      }
      throw error;
    }
  }
}
