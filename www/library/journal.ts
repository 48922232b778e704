// Study's edits, in localStorage, from the moment they are asked for until My games has them.
// Unlike IndexedDB it is written at once, so closing the tab can never come first.
import { keysUnder, readText, setAside, store, writeText } from "../lib/store";
import { isRevision } from "./revision";
import type { JournalEntry } from "./worker/types";

const PREFIX = "journal:";
const VERSION = 1;

function check(data: object): JournalEntry {
  const entry = data as JournalEntry;
  const { heading, body, pending } = entry;
  const isBody = typeof body === "string" || Array.isArray(body.steps);
  const isNamed = [heading.id, entry.writer, entry.way].every((it) => typeof it === "string");
  if (!isBody || !isNamed || !isRevision(heading.rev) || !Array.isArray(pending)) {
    throw new Error("The journal is damaged.");
  }
  return entry;
}

export class Journal {
  /** What localStorage has refused, by key. */
  readonly unsaved = new Map<string, JournalEntry>();

  /**
   * Returns its key, which names the last edit that it holds. So a tab that has stored what it read
   * under a key can remove that key without removing a later edit.
   */
  write(entry: JournalEntry): string {
    const { writer, pending, heading } = entry;
    const key = `${PREFIX}${writer}:${pending.at(-1)?.count ?? heading.rev[writer]}`;
    if (store(key, VERSION, check).write(entry)) this.unsaved.delete(key);
    else this.unsaved.set(key, entry);
    return key;
  }

  /** Those of every tab. */
  keys(): string[] {
    return [...new Set([...keysUnder(PREFIX), ...this.unsaved.keys()])];
  }

  read(key: string): JournalEntry | undefined {
    return this.unsaved.get(key) ?? store(key, VERSION, check).read();
  }

  remove(key: string) {
    this.unsaved.delete(key);
    writeText(key, null);
  }

  /** Puts an entry that cannot be replayed out of the way, and tells her. */
  setAside(key: string) {
    // Without its version, it is never brought back.
    setAside(key, `[${readText(key) ?? JSON.stringify(this.unsaved.get(key))}]`);
    this.unsaved.delete(key);
  }
}
