// The desk: the part of the library that a page reads and writes at once, with no worker. It holds
// the games that may still be played. My games is brought up to date from it.
import { keysUnder, store, writeText } from "../lib/store";
import { Session, type SessionView } from "../wasm/play";
import type { Played } from "./played";
import { copyId, covers, isRevision } from "./revision";

const VERSION = 2;

export function sessionOf({ save }: Pick<Played, "save">): Session {
  const session = Session.load(save);
  if (!session) throw new Error("The save holds no match.");
  return session;
}

export function viewOf(played: Pick<Played, "save">): SessionView {
  const session = sessionOf(played);
  const view = session.view();
  session.free();
  return view;
}

/** Throws if it is damaged. */
export function checkPlayed(data: object): Played {
  const played = data as Played;
  sessionOf(played).free();
  const { id, rev, started, updated } = played;
  const isDated = [started, updated].every((time) => !Number.isNaN(new Date(+time).getTime()));
  if (typeof id !== "string" || !isRevision(rev) || !isDated) throw new Error("damaged");
  return played;
}

/** Study may have deleted the moves that were played. */
function holdsMatch(save: string): boolean {
  try {
    sessionOf({ save }).free();
    return true;
  } catch {
    return false;
  }
}

export class Desk {
  /** What storage has refused, by id. It is read like the rest, and `retry` offers it again. */
  readonly unsaved = new Map<string, Played>();
  /** Told after each write by this tab. */
  readonly listeners = new Set<() => void>();

  constructor(private readonly prefix: string) {}

  read(id: string): Played | undefined {
    return this.unsaved.get(id) ?? this.stored(id);
  }

  /** The latest first. */
  list(): Played[] {
    const stored = keysUnder(this.prefix).map((key) => key.slice(this.prefix.length));
    const ids = [...new Set([...stored, ...this.unsaved.keys()])];
    return ids.flatMap((id) => this.read(id) ?? []).sort((a, b) => b.updated - a.updated);
  }

  /**
   * Writes a version over those that it descends from. If it conflicts with the one that is there,
   * it gets a place of its own. Returns the id that it is under.
   */
  put(played: Played): string {
    const there = this.stored(played.id);
    const held = this.unsaved.get(played.id);
    const ahead = [there, held].find((other) => other && !covers(played.rev, other.rev));
    if (ahead && covers(ahead.rev, played.rev)) return played.id;
    if (ahead) {
      if (held && covers(played.rev, held.rev)) this.unsaved.delete(played.id);
      return this.put({ ...played, id: copyId(played.id, played.rev) });
    }
    this.overwrite(played);
    return played.id;
  }

  overwrite(played: Played) {
    if (this.slot(played.id).write(played)) this.unsaved.delete(played.id);
    else this.unsaved.set(played.id, played);
    this.changed();
  }

  /** Takes in a later revision, such as one with notes, of a game that is on the desk. */
  advance({ id, save, rev }: Pick<Played, "id" | "save" | "rev">) {
    const played = this.read(id);
    if (!played || covers(played.rev, rev) || !covers(rev, played.rev)) return;
    if (holdsMatch(save)) this.put({ ...played, save, rev, filed: false });
  }

  remove(id: string) {
    this.unsaved.delete(id);
    writeText(this.prefix + id, null);
    this.changed();
  }

  retry() {
    for (const played of [...this.unsaved.values()]) {
      this.unsaved.delete(played.id);
      this.put(played);
    }
  }

  private changed() {
    for (const listener of this.listeners) listener();
  }

  private stored(id: string): Played | undefined {
    return this.slot(id).read();
  }

  private slot(id: string) {
    return store(this.prefix + id, VERSION, checkPlayed);
  }
}

/** The site's games. */
export const desk = new Desk("play:");
