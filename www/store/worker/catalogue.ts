// Every row, in the worker's memory, so that searching and sorting ask nothing of storage.

import { DAY_MS } from "../../lib/days";
import { using } from "../../lib/using";
import { announce } from "../../lib/worker-server";
import { read, refused, type Writing, write } from "../database";
import type { News } from "../news";
import { type Collection, DAYS_IN_BIN, type GameCard, type Heading, type Row } from "../types";
import { derive, eraseGame, gameOf, readGames, unlessRefused } from "./games";

/** Stands for a game that cannot be read, so that it can still be backed up or deleted. */
const BLANK: GameCard = {
  ...{ title: "", black: "", white: "", event: "", round: "", date: "", stones: "" },
  ...{ width: 15, height: 15, k: 5, moves: 0, nodes: 0 },
  ...{ rule: "freestyle", opening: null, named: null, result: null, hasNotes: false },
};

/** Any other folder is a collection, by its id. */
export type Folder = "games" | "libraries" | "bin" | "all" | (string & {});
export type Sort = keyof typeof ORDERS;

export interface Query {
  folder: Folder;
  search?: string;
  sort?: Sort;
  rule?: string;
  /** "none" is no result. */
  result?: string;
  notes?: boolean;
  /** By code, what rules, results and openings are called in the user's language. */
  words?: Record<string, string>;
}

export interface Folders {
  counts: Record<Folder, number>;
  collections: Collection[];
  /** The largest first. */
  libraries: Row[];
}

interface Entry {
  row: Row;
  /** What a search looks in, and a sort by name compares. It is made when first needed. */
  text?: string;
  date?: string;
}

type Order = (a: Entry, b: Entry) => number;

const compare = (a: string, b: string) => Number(a > b) - Number(a < b);
const asInFile: Order = (a, b) => (a.row.order ?? 0) - (b.row.order ?? 0);
const lastTouched = ({ row }: Entry) => row.deleted || row.updated;

const ORDERS = {
  recent: (a, b) => lastTouched(b) - lastTouched(a),
  file: (a, b) => a.row.added - b.row.added,
  newest: (a, b) => compare(dateOf(b), dateOf(a)),
  oldest: (a, b) => Number(!a.row.date) - Number(!b.row.date) || compare(dateOf(a), dateOf(b)),
  name: (a, b) => compare(textOf(a), textOf(b)),
  size: (a, b) => b.row.nodes - a.row.nodes,
} satisfies Record<string, Order>;

/** To sort by: the year first and each part as wide, from `2020-2-05` as from `31.12.1999`. */
function dateOf(entry: Entry): string {
  if (entry.date === undefined) {
    const parts = entry.row.date.match(/\d+/g)?.slice(0, 3) ?? [];
    if (parts.at(-1)?.length === 4 && parts[0]?.length !== 4) parts.reverse();
    entry.date = parts.map((part) => part.padStart(2, "0")).join("");
  }
  return entry.date;
}

/** Letters whose stroke, or whose missing dot, Unicode does not count as an accent. */
const PLAIN_LETTERS: Record<string, string> = { đ: "d", ł: "l", ø: "o", ı: "i" };

/** Without case or accents. */
function folded(text: string): string {
  const bare = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return bare.replace(/[đłøı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

function textOf(entry: Entry): string {
  const { black, white, title, event, round, date, width, height } = entry.row;
  const size = `${width}×${height} ${width}x${height}`;
  entry.text ??= folded([black, white, title, event, round, date, size].join(" ").trim());
  return entry.text;
}

function folderOf(row: Row): Folder {
  if (row.deleted) return "bin";
  return row.collection || (row.isLibrary ? "libraries" : "games");
}

function isIn(row: Row, folder: Folder): boolean {
  return folder === "all" ? !row.deleted : folderOf(row) === folder;
}

function matcher({ search = "", rule, result, notes, words = {} }: Query) {
  const wanted = (folded(search).match(/[^\s–]+/g) ?? []).map((word) => {
    const codes = Object.keys(words).filter((code) => folded(words[code] ?? "").includes(word));
    return { word, codes: new Set<string | null>(codes) };
  });
  return (entry: Entry) => {
    const { row } = entry;
    if (rule && row.rule !== rule) return false;
    if (result && (row.result ?? "none") !== result) return false;
    if (notes && !row.hasNotes) return false;
    return wanted.every(
      ({ word, codes }) =>
        textOf(entry).includes(word) ||
        [row.rule, row.result ?? "none", row.opening, row.named].some((code) => codes.has(code)),
    );
  };
}

/** Every stored game, listed or not. */
let headings = new Map<string, Heading>();
let entries = new Map<string, Entry>();
let collections: Collection[] = [];
/** The ids of the games that have changed since the last refresh. None, until the first. */
let changed: Set<string> | undefined;
let isStale = true;
let version = 0;
let refreshing: Promise<unknown> = Promise.resolve();
let sorted: { key: string; entries: Entry[] } | undefined;

export function noteChanged(ids: string[]) {
  for (const id of ids) changed?.add(id);
  isStale = true;
}

/** Runs one transaction that changes these games, or those that `work` adds, and tells every tab. */
export async function changeGames<T>(ids: string[], work: (writing: Writing) => Promise<T>) {
  const result = await write(work);
  noteChanged(ids);
  announce<News>({ games: ids });
  return result;
}

export function rowOf({ card = BLANK, ...heading }: Heading): Row {
  return { ...card, ...heading, isLibrary: heading.isLibrary ?? false };
}

function isListed({ filed, deleted }: Heading): boolean {
  return Boolean(filed || deleted);
}

/** Play stores a game without its card. One that came finished by a link is filed only once. */
async function addCards(found: Heading[]) {
  const bare = found.filter((heading) => isListed(heading) && !heading.card);
  const isSeen = (heading: Heading) => heading.card && heading.filed && !heading.deleted;
  if (bare.length === 0) return;
  const origins = new Set([...headings.values()].filter(isSeen).map(({ origin }) => origin));
  bare.sort((a, b) => a.added - b.added);
  const carded: Heading[] = [];
  for await (const stored of readGames(bare.map(({ id }) => id))) {
    const { origin, filed } = stored.heading;
    const derived = unlessRefused(() =>
      using(gameOf(stored), (game) => derive(game, origin, game.fingerprint())),
    );
    const isRepeat = Boolean(origin) && origins.has(origin);
    origins.add(origin);
    const heading = { ...stored.heading, ...derived, filed: filed && !isRepeat };
    headings.set(heading.id, heading);
    if (derived) carded.push(heading);
  }
  const keep = async (writing: Writing, { id, rev, card, prints, filed }: Heading) => {
    const now = await writing.objectStore("games").get(id);
    if (now?.rev === rev) await writing.objectStore("games").put({ ...now, card, prints, filed });
  };
  await write((writing) => Promise.all(carded.map((it) => keep(writing, it)))).catch(refused);
}

/** Erases what has waited out its days in the Bin, and boards that were left empty as long ago. */
async function eraseExpired() {
  const limit = Date.now() - DAYS_IN_BIN * DAY_MS;
  const isExpired = ({ deleted, filed, inProgress, updated }: Heading) =>
    !inProgress && (deleted ? deleted < limit : !filed && updated < limit);
  const ids = [...headings.values()].filter(isExpired).map(({ id }) => id);
  if (ids.length === 0) return;
  for (const id of ids) headings.delete(id);
  await write((writing) => Promise.all(ids.map((id) => eraseGame(writing, id)))).catch(refused);
}

async function readChanges() {
  const ids = changed && changed.size <= headings.size / 2 ? [...changed] : undefined;
  const isFirst = version === 0;
  [changed, isStale] = [new Set(), false];
  const found = await read(async (reading) => {
    const games = reading.objectStore("games");
    collections = await reading.objectStore("collections").getAll();
    return ids ? Promise.all(ids.map((id) => games.get(id))) : games.getAll();
  });
  if (!ids) [headings, entries] = [new Map(), new Map()];
  for (const id of ids ?? []) headings.delete(id);
  const present = found.filter((heading) => heading !== undefined);
  for (const heading of present) headings.set(heading.id, heading);
  if (isFirst) await eraseExpired();
  await addCards(present);
  for (const id of ids ?? headings.keys()) {
    const heading = headings.get(id);
    if (heading && isListed(heading)) entries.set(id, { row: rowOf(heading) });
    else entries.delete(id);
  }
  version++;
}

/** Takes in what any tab has written. The number that it gives grows whenever there was something. */
export async function refresh(): Promise<number> {
  const again = () =>
    readChanges().catch((error) => {
      [changed, isStale] = [undefined, true];
      throw error;
    });
  refreshing = refreshing.catch(String).then(() => (isStale ? again() : undefined));
  await refreshing;
  return version;
}

export function find(query: Query): Row[] {
  const { folder, sort = "recent" } = query;
  const key = [version, folder, sort].join();
  if (sorted?.key !== key) {
    const order: Order = ORDERS[sort];
    const found = [...entries.values()].filter(({ row }) => isIn(row, folder));
    found.sort((a, b) => order(a, b) || b.row.added - a.row.added || asInFile(a, b));
    sorted = { key, entries: found };
  }
  return sorted.entries.filter(matcher(query)).map(({ row }) => row);
}

export function allHeadings(): Heading[] {
  return [...headings.values()];
}

export function allCollections(): Collection[] {
  return collections;
}

/** The games outside the Bin, or those of one collection. */
export function gameRows(collection?: string): Row[] {
  const rows = Array.from(entries.values(), ({ row }) => row);
  const games = rows.filter((row) => !row.deleted && !row.isLibrary);
  return collection ? games.filter((row) => row.collection === collection) : games;
}

export function folders(): Folders {
  const counts: Record<string, number> = { games: 0, libraries: 0, bin: 0 };
  const libraries: Row[] = [];
  for (const { row } of entries.values()) {
    counts[folderOf(row)] = (counts[folderOf(row)] ?? 0) + 1;
    if (row.isLibrary && !row.deleted) libraries.push(row);
  }
  counts.all = entries.size - (counts.bin ?? 0);
  const shown = collections.filter(({ id, deleted }) => !deleted || counts[id]);
  shown.sort((a, b) => a.name.localeCompare(b.name));
  return { counts, collections: shown, libraries: libraries.sort((a, b) => b.nodes - a.nodes) };
}
