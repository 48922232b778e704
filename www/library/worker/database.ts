// The library's IndexedDB database. It is opened again whenever the browser has closed it.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { codedError, codeOf, messageOf } from "../../lib/errors";
import type { Body, Collection, Row } from "./types";

/** The first release's is another, since raising that one's version would lock its tabs out. */
const NAME = "wuziqi-library";
const VERSION = 1;
const STORES = [
  "rows",
  "bodies",
  "bases",
  "retired",
  "collections",
  "changes",
  "inbox",
  "taken",
] as const;

interface Schema extends DBSchema {
  rows: { key: string; value: Row; indexes: { prints: string; deleted: number } };
  bodies: { key: string; value: Body; indexes: { base: string } };
  bases: { key: string; value: string };
  /** When a base was last given up. A journal may still name it. */
  retired: { key: string; value: number };
  collections: { key: string; value: Collection };
  /** The latest transactions, each as the ids of the rows that it changed. */
  changes: { key: number; value: { mark: number; ids: string[] } };
  /** Batches of an import that are still to be filed. */
  inbox: { key: string; value: string };
  /** By its key in the first release's database, how a game was when it was last copied. */
  taken: { key: number; value: { key: number; hash: string; id?: string; count: number } };
}

type Stores = typeof STORES;
export type Reading = IDBPTransaction<Schema, Stores, "readonly" | "readwrite">;
export type Writing = IDBPTransaction<Schema, Stores, "readwrite">;

function create(database: IDBPDatabase<Schema>) {
  const rows = database.createObjectStore("rows", { keyPath: "id" });
  rows.createIndex("prints", "prints", { multiEntry: true });
  rows.createIndex("deleted", "deleted");
  database.createObjectStore("bodies").createIndex("base", "base");
  database.createObjectStore("bases");
  database.createObjectStore("retired");
  database.createObjectStore("collections", { keyPath: "id" });
  database.createObjectStore("changes", { autoIncrement: true });
  database.createObjectStore("inbox");
  database.createObjectStore("taken", { keyPath: "key" });
}

/** An error of the browser's storage gets a code. One that has a code keeps it. */
export function storageError(error: unknown): unknown {
  if (codeOf(error)) return error;
  const isNewer = error instanceof DOMException && error.name === "VersionError";
  return codedError(isNewer ? "newer-library" : "no-storage", messageOf(error));
}

export class Database {
  private opening?: Promise<IDBPDatabase<Schema>>;

  read<T>(work: (reading: Reading) => Promise<T>): Promise<T> {
    return this.transact("readonly", work);
  }

  /** Resolves once all of `work` is committed. If it rejects, none of it is. */
  write<T>(work: (writing: Writing) => Promise<T>): Promise<T> {
    return this.transact("readwrite", work as (reading: Reading) => Promise<T>);
  }

  private async transact<T>(mode: Reading["mode"], work: (reading: Reading) => Promise<T>) {
    try {
      const transaction = (await this.open()).transaction(STORES, mode);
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
      if (error instanceof WebAssembly.RuntimeError) throw error;
      this.close();
      throw storageError(error);
    }
  }

  private open() {
    const close = () => this.close();
    this.opening ??= openDB<Schema>(NAME, VERSION, {
      upgrade: create,
      blocking: close,
      terminated: close,
    });
    return this.opening;
  }

  /** Transactions that have begun still finish. */
  private close() {
    this.opening?.then((database) => database.close(), String);
    this.opening = undefined;
  }
}
