// The calls of My games.

import { using } from "../../lib/using";
import { currentCall } from "../../lib/worker-server";
import { type Lines, lineOf } from "../backup-file";
import type { Writing } from "../database";
import { randomId } from "../ids";
import type { Collection, Facts, Heading, Progress, Row } from "../types";
import {
  allCollections,
  allHeadings,
  changeGames,
  type Folders,
  find,
  folders,
  type Query,
  refresh,
} from "./catalogue";
import { eraseGame, factsOf, gameOf, readGames, saveOf, unlessRefused } from "./games";

export interface Listing {
  /** How many games match. */
  total: number;
  /** Where `rows` start among them. */
  from: number;
  rows: Row[];
  folders: Folders;
}

type Edit = (heading: Heading) => Partial<Facts>;

async function editFacts(writing: Writing, ids: string[], edit: Edit) {
  const games = writing.objectStore("games");
  const editOne = async (id: string) => {
    const heading = await games.get(id);
    if (heading) await games.put({ ...heading, ...edit(heading) });
  };
  await Promise.all(ids.map(editOne));
}

function changeFacts(ids: string[], edit: Edit): Promise<void> {
  return changeGames(ids, (writing) => editFacts(writing, ids, edit));
}

async function markCollection(writing: Writing, id: string, deleted: boolean) {
  const collection = await writing.objectStore("collections").get(id);
  if (collection) await writing.objectStore("collections").put({ ...collection, deleted });
}

export const listCalls = {
  async folders(): Promise<Folders> {
    await refresh();
    return folders();
  },

  /** One page. Past the end, it is the last. */
  async list(query: Query, page: number, size: number): Promise<Listing> {
    await refresh();
    const found = find(query);
    const from = size * Math.max(Math.min(page, Math.ceil(found.length / size) - 1), 0);
    return { total: found.length, from, rows: found.slice(from, from + size), folders: folders() };
  },

  async idsOf(query: Query): Promise<string[]> {
    await refresh();
    return find(query).map(({ id }) => id);
  },

  move: (ids: string[], collection?: string) =>
    changeFacts(ids, () => ({ collection, deleted: 0, filed: true })),

  bin: (ids: string[]) => changeFacts(ids, () => ({ deleted: Date.now() })),

  /** A game that was never in My games goes back among those in progress. */
  bringBack: (ids: string[]) =>
    changeFacts(ids, ({ filed }) => (filed ? { deleted: 0 } : { deleted: 0, inProgress: 1 })),

  setLibrary: (ids: string[], isLibrary: boolean) => changeFacts(ids, () => ({ isLibrary })),

  /** Only what is in the Bin can be erased. One that is still being played stays in progress. */
  async erase(ids: string[]) {
    await changeGames(ids, (writing) => {
      const games = writing.objectStore("games");
      const erase = async (id: string) => {
        const heading = await games.get(id);
        if (!heading?.deleted) return;
        if (heading.inProgress) await games.put({ ...heading, deleted: 0, filed: false });
        else await eraseGame(writing, id);
      };
      return Promise.all(ids.map(erase));
    });
  },

  /** Without an id, it makes a collection. */
  async nameCollection(name: string, id = `c${randomId()}`): Promise<Collection> {
    await changeGames([], (writing) => writing.objectStore("collections").put({ id, name }));
    return { id, name };
  },

  /** Its games go into the Bin, and bring it back with them. Answers with their ids. */
  async removeCollection(id: string): Promise<string[]> {
    await refresh();
    const ids = find({ folder: id }).map((row) => row.id);
    const deleted = Date.now();
    await changeGames(ids, async (writing) => {
      await markCollection(writing, id, true);
      await editFacts(writing, ids, () => ({ deleted }));
    });
    return ids;
  },

  restoreCollection: (id: string) =>
    changeGames([], (writing) => markCollection(writing, id, false)),

  /** One SGF collection, and how many games could not be put in it. */
  async exportSgf(ids: string[]) {
    const call = currentCall();
    const texts: string[] = [];
    for await (const stored of readGames(ids)) {
      if (call.stop) break;
      const text = unlessRefused(() => using(gameOf(stored), (game) => game.write("sgf")));
      if (text) texts.push(text);
      call.progress((): Progress => ({ done: texts.length, total: ids.length }));
    }
    return { file: new Blob(texts), skipped: ids.length - texts.length };
  },

  /** A backup's lines for the collections and the games. */
  async backUp(): Promise<Lines> {
    const call = currentCall();
    await refresh();
    const isKept = ({ filed, inProgress, deleted }: Heading) => filed || inProgress || deleted;
    const ids = allHeadings().flatMap((heading) => (isKept(heading) ? heading.id : []));
    const lines: string[] = [];
    for await (const stored of readGames(ids)) {
      if (call.stop) break;
      // A save that cannot be read goes in as it is: a later release may read it.
      const save = unlessRefused(() => saveOf(stored)) ?? stored.save;
      lines.push(lineOf({ game: { id: stored.heading.id, ...factsOf(stored.heading), save } }));
      call.progress((): Progress => ({ done: lines.length, total: ids.length }));
    }
    const all = [...allCollections().map((collection) => lineOf({ collection })), ...lines];
    return { text: new Blob(all), count: all.length };
  },
};
