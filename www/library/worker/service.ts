// All that the study screens can ask of their worker. Calls are answered one at a time, in order.
import { type Browse, type Edit, Game } from "../../../pkg/full/wuziqi";
import { codedError, codeOf } from "../../lib/errors";
import { Doc, using } from "./doc";
import { OpenedFile, type RecordInput } from "./file";
import { keepNow, keepSoon } from "./keeper";
import * as library from "./library";
import type { Entry, ReadOptions, Source, View, WrittenFormat } from "./types";

/** The games that Back can return to as they were left. */
const MAX_DOCS = 4;

let file: OpenedFile | undefined;
/** The one on the board is last. */
let docs: Doc[] = [];

function current(): Doc {
  const doc = docs.at(-1);
  if (!doc) throw codedError("gone", "no game is open");
  return doc;
}

async function show(doc: Doc): Promise<View> {
  docs = [...docs.filter((other) => other !== doc), doc];
  if (docs.length > MAX_DOCS) {
    await keepNow();
    docs.shift()?.study.free();
  }
  return doc.view();
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A game of the Play screen, with the names and date that a record has. */
function played({ save = "", black = "", white = "" }: Source): Game {
  const game = Game.load(save);
  if (black) game.setInfo("PB", black);
  if (white) game.setInfo("PW", white);
  if (!game.summary().date) game.setInfo("DT", today());
  return game;
}

async function docFrom(source: Source): Promise<Doc> {
  const { index = -1, entry } = source;
  const open = docs.find(({ id }) => id === source.doc);
  if (open) return open;
  const [from, game] = [file, file?.games[index]];
  if (from && game) return new Doc(game, () => from.kept[index]?.id, { file: from, index });
  const save = entry === undefined ? undefined : await library.saveOf(entry);
  if (save !== undefined) return using(Game.load(save), (game) => new Doc(game, () => entry));
  if (!source.save) throw codedError("gone", "the game is no longer there");
  return using(played(source), (game) => {
    const { hash } = library.itemOf(game).entry;
    return new Doc(game, () => library.find(hash));
  });
}

export const service = {
  async readFile(input: RecordInput) {
    const opened = new OpenedFile(input);
    await opened.read();
    file?.free();
    file = opened;
    return opened.contents();
  },
  lastFile: () => file?.contents(),
  async rereadFile(options: ReadOptions) {
    await file?.read(options);
    return file?.contents();
  },

  open: async (source: Source) => show(await docFrom(source)),
  async reread(options: ReadOptions) {
    const { origin } = current();
    await origin?.file.read(options);
    return show(await docFrom({ index: origin?.index }));
  },
  browse(browse: Browse) {
    current().study.browse(browse);
    return current().view();
  },
  edit(edit: Edit) {
    const doc = current();
    const { revision } = doc.study;
    doc.study.edit(edit);
    if (doc.study.revision > revision) doc.changed();
    return doc.view();
  },
  wholeLine: () => current().study.wholeLine(),
  write: (format: WrittenFormat) => using(current().study.game(), (game) => game.write(format)),

  keep(source: Source) {
    const item = using(played(source), library.itemOf);
    keepSoon(item, () => library.keepAll([item]));
    return keepNow();
  },
  list: () => keepNow().then(library.list),
  removeEntry: (entry: Entry) => library.remove([entry]),
  putBack: (item: library.Item & { id: number }) => library.put(item, item.id),
  /** One SGF collection, and how many games could not be put in it. */
  async exportAll() {
    await keepNow();
    const saves = await library.allSaves();
    const texts = saves.flatMap((save) => {
      try {
        return using(Game.load(save), (game) => game.write("sgf"));
      } catch (error) {
        if (codeOf(error)) return [];
        throw error;
      }
    });
    return { file: new Blob(texts), skipped: saves.length - texts.length };
  },
};

export type Service = typeof service;
