// The calls of My games.
import { Session } from "../../../pkg/full/wuziqi";
import { currentCall } from "../../lib/worker-server";
import type { Played } from "../played";
import { randomId } from "../revision";
import { backUp, restore } from "./backup";
import type { Places, Query } from "./catalogue";
import type { Progress } from "./intake";
import type { Library } from "./library";
import type { Collection, Labels, Row } from "./types";
import { gameOf, saveOf, unlessRefused, using } from "./versions";

export interface Listing {
  /** How many games match. */
  total: number;
  /** Where `rows` start among them. */
  from: number;
  rows: Row[];
  places: Places;
}

export const listCalls = (library: Library) => {
  const { shelf, catalogue } = library;
  const relabel = async (ids: string[], labels: Partial<Labels>) => {
    await library.lives.flush();
    await shelf.change((change) => Promise.all(ids.map((id) => change.relabel(id, labels))));
  };

  return {
    catchUp: () => library.catchUp(),

    places: () => library.places(),

    /** One page. Past the end, it is the last. */
    async list(query: Query, page: number, size: number): Promise<Listing> {
      const places = await library.places();
      const found = catalogue.find(query);
      const from = size * Math.max(Math.min(page, Math.ceil(found.length / size) - 1), 0);
      return { total: found.length, from, rows: found.slice(from, from + size), places };
    },

    async idsOf(query: Query): Promise<string[]> {
      await library.version();
      return catalogue.find(query).map(({ id }) => id);
    },

    move: (ids: string[], collection?: string) => relabel(ids, { collection, deleted: undefined }),
    bin: (ids: string[]) => relabel(ids, { deleted: Date.now() }),

    /** Answers with those that were still being played. */
    async bringBack(ids: string[]): Promise<Played[]> {
      await relabel(ids, { deleted: undefined });
      await library.version();
      const wanted = new Set(ids);
      const rows = library.gameRows().filter(({ id, result }) => wanted.has(id) && !result);
      const unfinished: Played[] = [];
      for await (const version of library.versions(rows)) {
        const save = unlessRefused(() => saveOf(version));
        const session = save && unlessRefused(() => Session.load(save));
        if (!session || using(session, () => session.view().ending)) continue;
        const { id, rev, added: started, updated, black, white } = version.row;
        unfinished.push({ id, rev, save, started, updated, black, white });
      }
      return unfinished;
    },

    /** Only what is in the bin can be erased. */
    async erase(ids: string[]) {
      await library.lives.flush();
      library.lives.drop(new Set(ids));
      await shelf.change((change) => {
        const rows = change.writing.objectStore("rows");
        const erase = async (id: string) => (await rows.get(id))?.deleted && change.erase(id);
        return Promise.all(ids.map(erase));
      });
    },

    /** Without an id, it makes a collection. */
    async nameCollection(name: string, id = `c${randomId()}`): Promise<Collection> {
      await shelf.change((change) => {
        change.ids.add(id);
        return change.writing.objectStore("collections").put({ id, name });
      });
      return { id, name };
    },

    /** Its games go into the bin, and come back from there into no collection. */
    async removeCollection(id: string): Promise<string[]> {
      await library.version();
      const rows = catalogue.rows().filter(({ collection }) => collection === id);
      await shelf.change(async (change) => {
        change.ids.add(id);
        await change.writing.objectStore("collections").delete(id);
        const now = Date.now();
        const bin = ({ id, deleted = now }: Row) =>
          change.relabel(id, { collection: undefined, deleted });
        await Promise.all(rows.map(bin));
      });
      return rows.filter(({ deleted }) => !deleted).map((row) => row.id);
    },

    /** One SGF collection, and how many games could not be put in it. */
    async exportSgf(ids: string[]) {
      const call = currentCall();
      await library.version();
      const byId = new Map(catalogue.rows().map((row) => [row.id, row]));
      const texts: string[] = [];
      for await (const version of library.versions(ids.flatMap((id) => byId.get(id) ?? []))) {
        if (call.stop) break;
        const text = unlessRefused(() => using(gameOf(version), (game) => game.write("sgf")));
        if (text) texts.push(text);
        call.progress((): Progress => ({ done: texts.length, total: ids.length }));
      }
      return { file: new Blob(texts), skipped: ids.length - texts.length };
    },

    backUp: () => backUp(library, currentCall()),
    restore: (file: Blob) => restore(library, file, currentCall()),
  };
};
