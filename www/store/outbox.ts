// The way of every change that the page makes. It goes to localStorage at once, since that can be
// written while a tab closes, and to IndexedDB straight after, since Chromium may take a minute to
// put localStorage on the disk. What a closed tab has left is written by the next.
import { signal } from "@preact/signals";
import { DAY_MS } from "../lib/days";
import { refused, type Writing, write } from "./database";
import { newRevision, revisionsFrom } from "./ids";
import { keysUnder, parseObject, readText, writeText } from "./local";
import { type News, publish } from "./news";

const PREFIX = "wuziqi-outbox:";
/** Storage that has not answered in this time is taken not to be working. */
export const PATIENCE_MS = 5000;
const RETRY_MS = 4000;

export interface Change {
  kind: string;
  key: string;
  /** Whether it says all that an earlier change of this key said, and so replaces it. */
  isWhole: boolean;
}

export type Entry<Of extends Change = Change> = Of & {
  rev: string;
  /** The revision that it was made on, or that the first entry it replaces was. */
  base?: string;
  /** The revisions of the entries that it has replaced. One of them may have been written. */
  replaces: string[];
};

export interface Kind<Of extends Change> {
  /** Whether this page knows what the change is of. Others are left for a page that does. */
  knows(key: string): boolean;
  write(writing: Writing, entry: Entry<Of>): Promise<News>;
}

const kinds = new Map<string, Kind<never>>();
/** What IndexedDB has yet to take, the earliest first. */
let queue: Entry[] = [];
/** The revisions of those that localStorage has refused. */
const onlyInMemory = new Set<string>();
let flushing: Promise<void> | undefined;
let retryTimer: ReturnType<typeof setTimeout> | undefined;

/** Whether IndexedDB has refused a change, or is slow to take it. It is offered again and again. */
export const isNotSaving = signal(false);

export function defineKind<Of extends Change>(name: Of["kind"], kind: Kind<Of>) {
  kinds.set(name, kind as Kind<never>);
}

export function unwritten<Of extends Change>(kind: Of["kind"], key?: string): Entry<Of>[] {
  const isWanted = (entry: Entry) => entry.kind === kind && (key ?? entry.key) === entry.key;
  return queue.filter(isWanted) as Entry<Of>[];
}

/** Whether an entry was made on this revision. If not, the two conflict. */
export function follows({ base, replaces }: Entry, rev: string): boolean {
  return rev === base || replaces.includes(rev);
}

/** Whether closing the tab now would lose a change. */
export function isAtRisk(): boolean {
  return onlyInMemory.size > 0;
}

/** `kept` tells whether the change will outlast the page. */
export function send<Of extends Change>(change: Of, base?: string) {
  const last = queue.findLast(({ kind, key }) => kind === change.kind && key === change.key);
  const replaced = change.isWhole && last?.isWhole && last.rev === base ? last : undefined;
  const replaces = replaced ? revisionsOf(replaced) : [];
  const entry: Entry = {
    ...change,
    rev: newRevision(),
    base: (replaced ?? { base }).base,
    replaces,
  };
  queue = [...queue.filter((other) => other !== replaced), entry];

  const isSafe = writeText(PREFIX + entry.rev, JSON.stringify(entry));
  if (!isSafe) onlyInMemory.add(entry.rev);
  if (replaced) onlyInMemory.delete(replaced.rev);
  if (isSafe) removeAll(replaces);

  const isWaiting = (other: Entry) => revisionsOf(other).includes(entry.rev);
  const flushed = flush();
  const kept = isSafe ? Promise.resolve(true) : flushed.then(() => !queue.some(isWaiting));
  return { rev: entry.rev, kept };
}

/** Resolves when all is written or refused, or when storage has taken too long. */
export function flush(): Promise<void> {
  if (queue.length === 0) return Promise.resolve();
  flushing ??= new Promise((resolve) => {
    const giveUp = () => {
      isNotSaving.value = true;
      resolve();
    };
    writeAll(giveUp).finally(resolve);
  });
  return flushing;
}

/** Takes over what other tabs have left. An open tab may write its own too, which does no harm. */
export function recover(): Promise<void> {
  const own = new Set(queue.flatMap(revisionsOf));
  const found = keysUnder(PREFIX).flatMap((key) => parseObject<Entry>(readText(key)) ?? []);
  const isKnown = ({ kind, key }: Entry) => kinds.get(kind)?.knows(key);
  const left = found.filter((entry) => !own.has(entry.rev) && isKnown(entry));
  queue = [...left, ...queue];
  return flush();
}

/** A browser that was killed may bring back entries of its last minute, but only until `recover`. */
export async function forgetOldRevisions() {
  const last = revisionsFrom(Date.now() - DAY_MS);
  await write((writing) => writing.objectStore("written").delete(IDBKeyRange.upperBound(last)));
}

export function isOutboxKey(key: string | null): boolean {
  return key?.startsWith(PREFIX) ?? false;
}

function revisionsOf({ rev, replaces }: Entry): string[] {
  return [...replaces, rev];
}

function removeAll(revs: string[]) {
  for (const rev of revs) {
    writeText(PREFIX + rev, null);
    onlyInMemory.delete(rev);
  }
}

async function writeAll(giveUp: () => void) {
  clearTimeout(retryTimer);
  // A later change of a key must not overtake one that was refused.
  const blocked = new Set<string>();
  const next = () => queue.find(({ key }) => !blocked.has(key));
  try {
    for (let entry = next(); entry; entry = next()) {
      const timer = setTimeout(giveUp, PATIENCE_MS);
      const news = await writeOnce(entry).catch(refused);
      clearTimeout(timer);
      if (!news) {
        blocked.add(entry.key);
        continue;
      }
      queue = queue.filter((other) => other !== entry);
      removeAll(revisionsOf(entry));
      publish(news);
    }
  } finally {
    flushing = undefined;
    isNotSaving.value = queue.length > 0;
    if (queue.length > 0) retryTimer = setTimeout(flush, RETRY_MS);
  }
}

function writeOnce(entry: Entry): Promise<News> {
  return write(async (writing) => {
    const written = writing.objectStore("written");
    const kind = kinds.get(entry.kind) as Kind<Change>;
    const news = (await written.get(entry.rev)) ?? (await kind.write(writing, entry));
    await Promise.all(revisionsOf(entry).map((rev) => written.put(news, rev)));
    return news;
  });
}
