// Copies My games from the first release's database. That is left as it is, since a tab of that
// release may still be open, and is looked at again at every start.
import { type IDBPDatabase, openDB } from "idb";
import { Game } from "../../../pkg/full/wuziqi";
import { FILE, FIRST_RELEASE } from "../revision";
import { storageError } from "./database";
import type { Change, Shelf } from "./shelf";
import { unlessRefused, using, versionOf } from "./versions";

const NAME = "wuziqi-games";
const BATCH = 200;

interface OldGame {
  key: number;
  hash: string;
  save: string;
}

/** Nothing, if there is none. Creating it would leave that release without its stores. */
async function openOld(): Promise<IDBPDatabase | undefined> {
  let isAbsent = false;
  try {
    return await openDB(NAME, undefined, {
      upgrade(_database, _from, _to, transaction) {
        isAbsent = true;
        transaction.done.catch(String);
        transaction.abort();
      },
    });
  } catch (error) {
    if (isAbsent) return undefined;
    throw error;
  }
}

/** A game that has changed there is a later revision of the one that was copied before. */
async function copy(change: Change, { key, hash, save }: OldGame, now: number) {
  const taken = change.writing.objectStore("taken");
  const before = await taken.get(key);
  if (before?.hash === hash) return;
  const count = (before?.count ?? 0) + 1;
  const version = unlessRefused(() =>
    using(Game.load(save), (game) => {
      const print = game.fingerprint();
      const id = before?.id ?? `f${print}-${game.summary().rule}`;
      const rev = { [FILE]: 1, [`${FIRST_RELEASE}-${key}`]: count };
      return versionOf(game, { id, rev, added: now, updated: now, order: -key }, print);
    }),
  );
  const put = version && (await (before?.id ? change.put(version) : change.merge(version)));
  await taken.put({ key, hash, count, id: put?.id ?? before?.id });
}

async function copyAll(shelf: Shelf, old: IDBPDatabase) {
  const entries: { id: number; hash: string }[] = await old.getAll("entries");
  const taken = await shelf.database.read((reading) => reading.objectStore("taken").getAll());
  const hashes = new Map(taken.map(({ key, hash }) => [key, hash]));
  const due = entries.filter(({ id, hash }) => hashes.get(id) !== hash);
  const now = Date.now();
  for (let start = 0; start < due.length; start += BATCH) {
    const saves = old.transaction("saves").store;
    const read = async ({ id, hash }: (typeof due)[number]) => {
      return { key: id, hash, save: await saves.get(id) };
    };
    const games = await Promise.all(due.slice(start, start + BATCH).map(read));
    // A game and the note that it was taken are committed together, so this can stop anywhere.
    await shelf.change((change) => Promise.all(games.map((game) => copy(change, game, now))));
  }
}

export async function takeInOldLibrary(shelf: Shelf) {
  let old: IDBPDatabase | undefined;
  try {
    old = await openOld();
    if (old) await copyAll(shelf, old);
  } catch (error) {
    throw storageError(error);
  } finally {
    old?.close();
  }
}
