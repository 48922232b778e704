// The small things that are stored: settings, progress, seats. Each is declared once, in things/,
// and is a signal that follows other tabs. Backup, restore and migration walk the declarations.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { codedError } from "../lib/errors";
import { read, refused, setAside, type Writing, write } from "./database";
import { newRevision } from "./ids";
import { type News, onNews, tellUser } from "./news";
import { type Change, defineKind, type Entry, follows, send, unwritten } from "./outbox";
import type { StoredThing } from "./types";

/** What `parse` is given: a JSON object from storage or from a file, not yet checked. */
export type Data = Record<string, unknown>;

export interface Declaration<T extends object> {
  key: string;
  version: number;
  /** Gets the data of this version or an earlier one. Throws if it is damaged. */
  parse(data: Data, version: number): T;
  /**
   * Joins two copies: this device's with a backup's, or the stored one with that of a tab that had
   * not seen it. Without this, `theirs` wins.
   */
  merge?(mine: T, theirs: T): T;
  /** It is of use on this device only, so backups leave it out. */
  perDevice?: boolean;
}

/** `update` and `set` take effect at once, and then tell whether the change will outlast the page. */
export interface Thing<T> {
  readonly value: T;
  peek(): T;
  /** `edit` returns a new value and leaves the old one as it is. Returning that stores nothing. */
  update(edit: (value: T) => T): Promise<boolean>;
  set(value: T): Promise<boolean>;
}

/** Many things of one kind, each under a name. Setting one to `undefined` removes it. */
export interface Keyed<T> {
  at(name: string): Thing<T | undefined>;
  names(): string[];
}

interface ThingChange extends Change, Omit<StoredThing, "rev"> {
  kind: "thing";
}

const declarations = new Map<string, Declaration<object>>();
/** By key, the latest that this tab knows of. */
const records = signal<ReadonlyMap<string, StoredThing>>(new Map());

/** A keyed thing is stored under its declared key, a colon and its name. */
export function declarationOf(key: string): Declaration<object> | undefined {
  return declarations.get(key.split(":", 1)[0] ?? "");
}

function parsed({ key, version, data }: Omit<StoredThing, "rev">): object | "damaged" | "newer" {
  const declaration = declarationOf(key) as Declaration<object>;
  if (version > declaration.version) return "newer";
  try {
    return Number.isInteger(version) ? declaration.parse(data as Data, version) : "damaged";
  } catch {
    return "damaged";
  }
}

export function readableValue(record?: Omit<StoredThing, "rev">): object | undefined {
  const value = record?.data === undefined ? undefined : parsed(record);
  return typeof value === "object" ? value : undefined;
}

function remember(changes: [string, StoredThing | undefined][]) {
  const next = new Map(records.peek());
  for (const [key, record] of changes) {
    if (record) next.set(key, record);
    else next.delete(key);
  }
  records.value = next;
}

/** The thing under a whole key. */
export function thingAt<T extends object | undefined>(key: string, initial: T): Thing<T> {
  const record = computed(() => records.value.get(key));
  const value: ReadonlySignal<T> = computed(() => (readableValue(record.value) as T) ?? initial);
  const set = (data: T) => {
    const { version } = declarationOf(key) as Declaration<object>;
    const before = record.peek();
    const change: ThingChange = { kind: "thing", isWhole: true, key, version, data };
    const { rev, kept } = send(change, before?.rev);
    remember([[key, { key, rev, version, data }]]);
    return kept;
  };
  return {
    get value() {
      return value.value;
    },
    peek: () => value.peek(),
    set,
    update(edit) {
      const edited = edit(value.peek());
      const isStored = edited === value.peek() && unwritten("thing", key).length === 0;
      return isStored ? Promise.resolve(true) : set(edited);
    },
  };
}

export function declare<T extends object>(declaration: Declaration<T> & { initial: T }): Thing<T> {
  declarations.set(declaration.key, declaration);
  return thingAt(declaration.key, declaration.initial);
}

export function declareKeyed<T extends object>(declaration: Declaration<T>): Keyed<T> {
  declarations.set(declaration.key, declaration);
  const prefix = `${declaration.key}:`;
  const things = new Map<string, Thing<T | undefined>>();
  return {
    at(name) {
      const thing = things.get(name) ?? thingAt<T | undefined>(prefix + name, undefined);
      things.set(name, thing);
      return thing;
    },
    names: () =>
      storedThings().flatMap(({ key }) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])),
  };
}

export function storedThings(): StoredThing[] {
  return [...records.value.values()].filter(({ data }) => data !== undefined);
}

async function writeThing(writing: Writing, entry: Entry<ThingChange>): Promise<News> {
  const things = writing.objectStore("things");
  const { key, rev, version, data } = entry;
  const stored = await things.get(key);
  if (stored && parsed(stored) === "newer") {
    throw codedError("newer-library", "A later release has stored this.");
  }
  const [mine, theirs] = [readableValue(stored), readableValue(entry)];
  const declaration = declarationOf(key) as Declaration<object>;
  if (stored && !follows(entry, stored.rev) && mine && theirs && declaration.merge) {
    const merged = declaration.merge(mine, theirs);
    await things.put({ key, rev: newRevision(), version: declaration.version, data: merged });
  } else if (data === undefined) {
    await things.delete(key);
  } else {
    await things.put({ key, rev, version, data });
  }
  return { things: [key] };
}

defineKind<ThingChange>("thing", {
  knows: (key) => Boolean(declarationOf(key)),
  write: writeThing,
});

/** A change that is still on its way is later than what is stored. */
function takeIn(found: [string, StoredThing | undefined][]) {
  const latest = found.map(([key, stored]): [string, StoredThing | undefined] => [
    key,
    unwritten<ThingChange>("thing", key).at(-1) ?? stored,
  ]);
  const changed = latest.filter(([key, record]) => record?.rev !== records.peek().get(key)?.rev);
  if (changed.length > 0) remember(changed);
}

/** Shows what the outbox holds at once, and then what IndexedDB does. */
export async function loadThings() {
  takeIn(unwritten("thing").map(({ key }) => [key, undefined]));
  const all = await read((reading) => reading.objectStore("things").getAll());
  const known = all.filter(({ key }) => declarationOf(key));
  takeIn(known.map((record) => [record.key, record]));
  if (known.some((record) => parsed(record) === "newer")) tellUser({ kind: "newer" });
  for (const record of known.filter((record) => parsed(record) === "damaged")) {
    await write(async (writing) => {
      await setAside(writing, record.key, record);
      await writing.objectStore("things").delete(record.key);
    });
    takeIn([[record.key, undefined]]);
    tellUser({ kind: "damaged" });
  }
}

onNews(({ things = [] }) => {
  for (const key of things.filter(declarationOf)) {
    read((reading) => reading.objectStore("things").get(key))
      .then((record) => takeIn([[key, record]]))
      .catch(refused);
  }
});
