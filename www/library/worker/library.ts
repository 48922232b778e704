// My games, in IndexedDB. The rows of the list are stored apart from the games, which can be large.
import type { Game } from "../../../pkg/full/wuziqi";
import { codedError, messageOf } from "../../lib/errors";
import { once } from "../../lib/once";
import type { Entry } from "./types";

const NAME = "wuziqi-games";
const VERSION = 1;

export interface Item {
  entry: Omit<Entry, "id">;
  save: string;
}

export interface Kept {
  id: number;
  hash: string;
  /** False if the same game was there already. */
  added: boolean;
}

/** Two 32-bit hashes and the length. `crypto.subtle` is missing from pages served over HTTP. */
function hashOf(text: string): string {
  let [fnv, mixed] = [0x811c9dc5, 0];
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    fnv = Math.imul(fnv ^ unit, 0x01000193);
    mixed = Math.imul(((mixed << 13) | (mixed >>> 19)) ^ unit, 0x9e3779b1);
  }
  return [fnv >>> 0, mixed >>> 0, text.length].map((part) => part.toString(36)).join("-");
}

export function itemOf(game: Game): Item {
  return { entry: { ...game.summary(), hash: hashOf(game.write("sgf")) }, save: game.save() };
}

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

const database = once(async () => {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    const entries = request.result.createObjectStore("entries", {
      keyPath: "id",
      autoIncrement: true,
    });
    entries.createIndex("hash", "hash");
    request.result.createObjectStore("saves");
  };
  const opened = await result(request);
  // An open connection would block a newer release in another tab.
  opened.onversionchange = () => opened.close();
  return opened;
});

/** Resolves once all of `work` is committed. Rejects with the code "no-storage". */
async function transact<T>(
  mode: IDBTransactionMode,
  work: (entries: IDBObjectStore, saves: IDBObjectStore) => Promise<T>,
): Promise<T> {
  try {
    const transaction = (await database()).transaction(["entries", "saves"], mode);
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const working = work(transaction.objectStore("entries"), transaction.objectStore("saves"));
    return (await Promise.all([working, committed]))[0];
  } catch (error) {
    throw codedError("no-storage", messageOf(error));
  }
}

/** Newest first. */
export function list(): Promise<Entry[]> {
  return transact("readonly", async (entries) => (await result(entries.getAll())).reverse());
}

export function saveOf(id: number): Promise<string | undefined> {
  return transact("readonly", (_, saves) => result(saves.get(id)));
}

/** Newest first. */
export function allSaves(): Promise<string[]> {
  return transact("readonly", async (_, saves) => (await result(saves.getAll())).reverse());
}

export function find(hash: string): Promise<number | undefined> {
  return transact("readonly", (entries) => idWith(entries, hash));
}

function idWith(entries: IDBObjectStore, hash: string) {
  return result(entries.index("hash").getKey(hash)) as Promise<number | undefined>;
}

async function write(entries: IDBObjectStore, saves: IDBObjectStore, item: Item, id?: number) {
  const key = await result(entries.put(id === undefined ? item.entry : { ...item.entry, id }));
  saves.put(item.save, key);
  return key as number;
}

/** Writes over the game with this id, or adds one. */
export function put(item: Item, id?: number): Promise<number> {
  return transact("readwrite", (entries, saves) => write(entries, saves, item, id));
}

/** Adds the games that are not there yet, so that the list shows them in the order given. */
export function keepAll(items: Item[]): Promise<Kept[]> {
  return transact("readwrite", async (entries, saves) => {
    const seen = new Map<string, Promise<Kept>>();
    const keep = async (item: Item): Promise<Kept> => {
      const { hash } = item.entry;
      const known = await idWith(entries, hash);
      return { id: known ?? (await write(entries, saves, item)), hash, added: !known };
    };
    const keeping = items.toReversed().map((item) => {
      const kept = seen.get(item.entry.hash) ?? keep(item);
      seen.set(item.entry.hash, kept);
      return kept;
    });
    return (await Promise.all(keeping)).reverse();
  });
}

/** Removes games, unless they have changed since they had this hash, and returns them. */
export function remove(games: { id: number; hash: string }[]): Promise<(Item & { id: number })[]> {
  return transact("readwrite", async (entries, saves) => {
    const take = async ({ id, hash }: { id: number; hash: string }) => {
      const [entry, save] = await Promise.all([result(entries.get(id)), result(saves.get(id))]);
      if (entry?.hash !== hash) return [];
      entries.delete(id);
      saves.delete(id);
      return [{ id, entry, save }];
    };
    return (await Promise.all(games.map(take))).flat();
  });
}
