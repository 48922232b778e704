// A tab's hold on one game of a desk.
import { checkPlayed, type Desk } from "./desk";
import type { Played, State } from "./played";
import { covers, nextRevision, PLAY, randomId, STUDY, unseenWriters } from "./revision";

/** Remembers a tab's game across a reload. */
export class TabMemory {
  constructor(
    private readonly key: string,
    private readonly storage = (): Storage => sessionStorage,
  ) {}

  read(): Played | undefined {
    try {
      return checkPlayed(JSON.parse(this.storage().getItem(this.key) ?? ""));
    } catch {
      // The tab is new.
      return undefined;
    }
  }

  write(played: Played) {
    try {
      this.storage().setItem(this.key, JSON.stringify(played));
    } catch {
      this.forget();
    }
  }

  /** A reload then brings back the latest game of any tab, and not an old state of this one. */
  private forget() {
    try {
      this.storage().removeItem(this.key);
    } catch {
      // Storage is blocked, so it holds nothing.
    }
  }
}

export class Place {
  private readonly writer = PLAY + randomId();

  /** With `shared`, every tab plays the one game that a friend plays too, so it never forks. */
  constructor(
    private readonly desk: Desk,
    private readonly memory: TabMemory,
    /** What this tab last read or wrote. */
    public played: Played,
    private readonly shared = false,
  ) {
    memory.write(played);
  }

  /** Returns whether the game has moved to a new id, because another tab had played on in it. */
  write(changes: State): boolean {
    const { id } = this.played;
    const rev = nextRevision(this.shared ? this.withAllMoves() : this.played.rev, this.writer);
    this.played = { ...this.played, ...changes, rev, updated: Date.now(), filed: false };
    if (this.shared) this.desk.overwrite(this.played);
    else this.played.id = this.desk.put(this.played);
    this.memory.write(this.played);
    return this.played.id !== id;
  }

  /**
   * Takes over a later revision from the desk, if it is the same game: with notes added, or as the
   * friend has continued it. Another tab's own moves are not. Returns whether it did.
   */
  catchUp(): boolean {
    const { id, rev } = this.played;
    const latest = this.desk.read(id);
    if (!latest || covers(rev, latest.rev)) return false;
    const onlyNotes = unseenWriters(rev, latest.rev).every((writer) => writer.startsWith(STUDY));
    if (!this.shared && !(onlyNotes && covers(latest.rev, rev))) return false;
    this.played = latest;
    this.memory.write(latest);
    return true;
  }

  /** Whether the desk holds the game just as this tab has it. */
  get isOnDesk(): boolean {
    const latest = this.desk.read(this.played.id);
    return latest !== undefined && covers(this.played.rev, latest.rev);
  }

  /** Notes that this tab has not seen are left out, so that My games keeps them as a copy. */
  private withAllMoves() {
    const rev = { ...this.played.rev };
    const latest = this.desk.read(this.played.id)?.rev ?? {};
    for (const writer of unseenWriters(rev, latest)) {
      if (!writer.startsWith(STUDY)) rev[writer] = latest[writer] ?? 0;
    }
    return rev;
  }
}
