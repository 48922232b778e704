// Moves My games from the databases of the earlier releases: `wuziqi-games` of the first, and
// `wuziqi-library` of the second. A batch is deleted there once it is stored here, so this can stop
// anywhere, and the databases go when they are empty.
import { deleteDB, type IDBPDatabase, openDB } from "idb";
import { type Edit, Game, Study } from "../../../pkg/full/wuziqi";
import { codedError, codeOf, messageOf } from "../../lib/errors";
import { using } from "../../lib/using";
import { setAside, write } from "../database";
import { newRevision, randomId } from "../ids";
import type { Facts, Heading } from "../types";
import { factsOfRecord, newGame, type StoredGame, unlessRefused } from "./games";
import { BATCH } from "./jobs";
import { factsOfVersion1, type Line } from "./old-formats";
import { restoreBatch, restoreCollections } from "./restore";

const FIRST = "wuziqi-games";
const SECOND = "wuziqi-library";

/** The second release kept a large game as a save and the commands given since. */
type Body = string | { base: string; steps: { way: string; edit: Edit }[] };

/** An edit of Study that had not reached the second release's database. */
export interface JournalEntry {
  heading: Line;
  body: Body;
  way: string;
  pending: { edit: Edit }[];
}

interface OldGame extends Partial<Pick<JournalEntry, "way" | "pending">> {
  row: Line;
  body: Body;
  base?: string;
}

/** What could not be read, or not in full. It is set aside as it was. */
let damaged: OldGame[] = [];

function replay(old: OldGame): Game {
  const { body, base = "", way = "", pending = [] } = old;
  const game = Game.load(typeof body === "string" ? body : base);
  const steps = typeof body === "string" ? [] : body.steps;
  if (steps.length + pending.length === 0) return game;
  return using(Study.taking(game), (study) => {
    const isRefused = ({ way, edit }: (typeof steps)[number]) => {
      const { revision } = study;
      study.browse({ kind: "way", way });
      return study.edit(edit) !== undefined && study.revision === revision;
    };
    if (steps.filter(isRefused).length > 0) damaged.push(old);
    if (pending.length > 0) study.browse({ kind: "way", way });
    for (const { edit } of pending) study.edit(edit);
    return study.game();
  });
}

/** A game that cannot be read keeps its line in My games, where a backup can mend it. */
function convert(old: OldGame): StoredGame {
  const id = `${old.row.id}`;
  const defined = Object.entries(factsOfVersion1(old.row, false)).filter(([, it]) => it != null);
  const facts: Partial<Facts> = Object.fromEntries(defined);
  const game = unlessRefused(() => using(replay(old), (it) => newGame(it, id, facts)));
  if (game) return game;
  damaged.push(old);
  const heading: Heading = { added: 0, updated: 0, ...facts, id, rev: newRevision() };
  return { heading, save: typeof old.body === "string" ? old.body : "", patches: [] };
}

async function store(games: StoredGame[], ids: Set<string>): Promise<number> {
  const aside = damaged;
  damaged = [];
  await restoreBatch(games, ids);
  await write((writing) => Promise.all(aside.map((old) => setAside(writing, "game", old))));
  return aside.length;
}

async function withBase(library: IDBPDatabase | undefined, old: OldGame): Promise<OldGame> {
  const name = (old.body as { base?: string } | undefined)?.base;
  return name ? { ...old, base: await library?.get("bases", name) } : old;
}

async function moveSecond(library: IDBPDatabase, ids: Set<string>): Promise<number> {
  let count = 0;
  await restoreCollections(await library.getAll("collections"));
  for (const id of await library.getAllKeys("rows")) ids.add(`${id}`);
  for (;;) {
    const rows: Line[] = await library.getAll("rows", null, BATCH);
    if (rows.length === 0) break;
    const bodies = library.transaction("bodies").store;
    const read = async (row: Line) => ({ row, body: (await bodies.get(`${row.id}`)) ?? "" });
    const games = (await Promise.all(rows.map(read))).map((old) => withBase(library, old));
    count += await store((await Promise.all(games)).map(convert), ids);
    await library.delete("rows", IDBKeyRange.upperBound(rows.at(-1)?.id));
  }
  // The batches of an import that was cut short.
  for (const key of await library.getAllKeys("inbox")) {
    const batch: (OldGame & { collection?: never })[] = JSON.parse(await library.get("inbox", key));
    await restoreCollections([...new Set(batch.flatMap(({ collection }) => collection ?? []))]);
    count += await store(batch.map(convert), ids);
    await library.delete("inbox", key);
  }
  return count;
}

/** What the second release has copied, and the user may have erased since, is left out. */
async function moveFirst(first: IDBPDatabase, library?: IDBPDatabase): Promise<number> {
  const taken: { key: number; hash: string; id?: string }[] =
    (await library?.getAll("taken")) ?? [];
  const copies = new Map(taken.map((copy) => [copy.key, copy]));
  const added = Date.now();
  let count = 0;
  for (;;) {
    const entries: { id: number; hash: string }[] = await first.getAll("entries", null, BATCH);
    if (entries.length === 0) return count;
    const due = entries.filter(({ id, hash }) => copies.get(id)?.hash !== hash);
    const saves = first.transaction("saves").store;
    const texts: string[] = await Promise.all(due.map(({ id }) => saves.get(id)));
    const games = due.map(({ id: key }, index) => {
      const row = { id: copies.get(key)?.id ?? randomId(), added, updated: added, order: -key };
      const body = texts[index] ?? "";
      const origin = unlessRefused(() => using(Game.load(body), factsOfRecord).origin);
      const game = convert({ row, body });
      return { ...game, heading: { ...game.heading, origin } };
    });
    count += await store(games, new Set());
    await first.delete("entries", IDBKeyRange.upperBound(entries.at(-1)?.id));
  }
}

async function moveJournal(journal: JournalEntry[], ids: Set<string>, library?: IDBPDatabase) {
  let count = 0;
  for (const entry of journal) {
    const isSound = typeof entry?.heading?.id === "string" && entry.body;
    const old = await withBase(library, { ...entry, row: entry?.heading });
    if (!isSound) damaged.push({ ...old, body: JSON.stringify(entry) });
    count += await store(isSound ? [convert(old)] : [], ids);
  }
  return count;
}

export async function migrate(journal: JournalEntry[]): Promise<{ damaged: number }> {
  const opened: IDBPDatabase[] = [];
  const open = async (name: string) => {
    if (!(await indexedDB.databases()).some((it) => it.name === name)) return undefined;
    const database = await openDB(name, undefined, { blocking: () => database.close() });
    opened.push(database);
    return database;
  };
  try {
    const [first, library] = [await open(FIRST), await open(SECOND)];
    const ids = new Set<string>();
    let count = library ? await moveSecond(library, ids) : 0;
    count += await moveJournal(journal, ids, library);
    count += first ? await moveFirst(first, library) : 0;
    for (const database of opened) database.close();
    // A tab of the first release may hold its database open, so that is not waited for.
    for (const { name } of opened) deleteDB(name).catch(console.warn);
    return { damaged: count };
  } catch (error) {
    for (const database of opened) database.close();
    const isOfStorage = error instanceof DOMException && !codeOf(error);
    throw isOfStorage ? codedError("no-storage", messageOf(error)) : error;
  }
}
