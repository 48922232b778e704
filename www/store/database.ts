// The IndexedDB database, which is the one home of all that is stored. The page and the games'
// worker each open it, and open it again whenever the browser has closed it.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { codedError, codeOf, messageOf } from "../lib/errors";
import { newRevision } from "./ids";
import type { News } from "./news";
import type { Collection, Heading, ImportJob, StoredPatch, StoredThing } from "./types";

const NAME = "wuziqi";
const VERSION = 1;
const STORES = [
  "things",
  "games",
  "saves",
  "patches",
  "collections",
  "imports",
  "written",
] as const;

interface Schema extends DBSchema {
  things: { key: string; value: StoredThing };
  games: { key: string; value: Heading; indexes: { inProgress: number; prints: string } };
  saves: { key: string; value: string };
  /** By a game's id and a number from 0: the edits made since its save was written. */
  patches: { key: [string, number]; value: StoredPatch };
  collections: { key: string; value: Collection };
  imports: { key: string; value: ImportJob };
  /** By revision, what the outbox's latest entries have done, so that none is written twice. */
  written: { key: string; value: News };
}

type Stores = typeof STORES;
export type Reading = IDBPTransaction<Schema, Stores, "readonly" | "readwrite">;
export type Writing = IDBPTransaction<Schema, Stores, "readwrite">;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

function upgrade(database: IDBPDatabase<Schema>) {
  const games = database.createObjectStore("games", { keyPath: "id" });
  games.createIndex("inProgress", "inProgress");
  games.createIndex("prints", "prints", { multiEntry: true });
  database.createObjectStore("things", { keyPath: "key" });
  database.createObjectStore("collections", { keyPath: "id" });
  database.createObjectStore("imports", { keyPath: "id" });
  for (const name of ["saves", "patches", "written"] as const) database.createObjectStore(name);
}

/** Transactions that have begun still finish. */
function close() {
  opening?.then((database) => database.close(), String);
  opening = undefined;
}

async function transact<T>(mode: Reading["mode"], work: (reading: Reading) => Promise<T>) {
  try {
    opening ??= openDB<Schema>(NAME, VERSION, { upgrade, blocking: close, terminated: close });
    const transaction = (await opening).transaction(STORES, mode);
    const working = work(transaction).catch((error) => {
      // A request that failed has aborted the transaction already.
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const [result, commit] = await Promise.allSettled([working, transaction.done]);
    if (result.status === "rejected") throw transaction.error ?? result.reason;
    if (commit.status === "rejected") throw commit.reason;
    return result.value;
  } catch (error) {
    if (codeOf(error) || error instanceof WebAssembly.RuntimeError) throw error;
    close();
    const isNewer = (error as Error | null)?.name === "VersionError";
    throw codedError(isNewer ? "newer-library" : "no-storage", messageOf(error));
  }
}

/** Rejects with `no-storage` or `newer-library`. */
export function read<T>(work: (reading: Reading) => Promise<T>): Promise<T> {
  return transact("readonly", work);
}

/** Resolves once all of `work` is committed. If it rejects, none of it is. */
export function write<T>(work: (writing: Writing) => Promise<T>): Promise<T> {
  return transact("readwrite", work as (reading: Reading) => Promise<T>);
}

/** The keys of one game's patches. */
export function patchesOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);
}

/** What cannot be read is kept under a key of its own, in case someone can mend it. */
export async function setAside(writing: Writing, key: string, data: unknown) {
  const rev = newRevision();
  await writing
    .objectStore("things")
    .put({ key: `set-aside:${rev}:${key}`, rev, version: 1, data });
}

/** For `catch`: swallows an error that has a code, such as a refusal by storage. */
export function refused(error: unknown): undefined {
  if (!codeOf(error)) throw error;
  return undefined;
}
