// Every row, in the worker's memory, so that searching and sorting ask nothing of storage.
import type { Database, Reading } from "./database";
import { soundRow } from "./shelf";
import type { Collection, Row } from "./types";

/** Any other place is a collection, by its id. */
export type Place = "games" | "libraries" | "bin" | "all" | (string & {});
export type Sort = keyof typeof ORDERS;

export interface Query {
  place: Place;
  search?: string;
  sort?: Sort;
  rule?: string;
  /** "none" is no result. */
  result?: string;
  notes?: boolean;
  /** By code, what rules, results and openings are called in her language. */
  words?: Record<string, string>;
}

export interface Places {
  counts: Record<Place, number>;
  collections: Collection[];
  /** The largest first. */
  libraries: Row[];
}

interface Entry {
  row: Row;
  /** What a search looks in, and a sort by name compares. It is made when first needed. */
  text?: string;
}

type Order = (a: Entry, b: Entry) => number;

const compare = (a: string, b: string) => Number(a > b) - Number(a < b);
const asInFile: Order = (a, b) => (a.row.order ?? 0) - (b.row.order ?? 0);
const lastTouched = ({ row }: Entry) => row.deleted ?? row.updated;

const ORDERS = {
  recent: (a, b) => lastTouched(b) - lastTouched(a),
  file: (a, b) => a.row.added - b.row.added,
  newest: (a, b) => compare(b.row.date, a.row.date),
  oldest: (a, b) => Number(!a.row.date) - Number(!b.row.date) || compare(a.row.date, b.row.date),
  name: (a, b) => compare(textOf(a), textOf(b)),
  size: (a, b) => b.row.nodes - a.row.nodes,
} satisfies Record<string, Order>;

/** Without case or accents. */
function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

function textOf(entry: Entry): string {
  const { black, white, title, event, round, date, width, height } = entry.row;
  const size = `${width}×${height} ${width}x${height}`;
  entry.text ??= folded([black, white, title, event, round, date, size].join(" ").trim());
  return entry.text;
}

function placeOf(row: Row): Place {
  if (row.deleted) return "bin";
  return row.collection ?? (row.isLibrary ? "libraries" : "games");
}

function isIn(row: Row, place: Place): boolean {
  return place === "all" ? !row.deleted : placeOf(row) === place;
}

function matcher({ search = "", rule, result, notes, words = {} }: Query) {
  const wanted = (folded(search).match(/\S+/g) ?? []).map((word) => {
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
        [row.rule, row.result, row.opening, row.named].some((code) => codes.has(code)),
    );
  };
}

export class Catalogue {
  /** Grows whenever a refresh finds that the library has changed. */
  version = 0;
  private entries = new Map<string, Entry>();
  private collections: Collection[] = [];
  /** The last change that the entries reflect. Its mark tells a database that was made anew. */
  private seen?: { number: number; mark: number };
  private refreshing = Promise.resolve();
  private sorted?: { key: string; entries: Entry[] };

  constructor(private readonly database: Database) {}

  /** Takes in what any tab has written since the last time. */
  refresh(): Promise<void> {
    this.refreshing = this.refreshing.catch(String).then(() => this.readChanges());
    return this.refreshing;
  }

  private readChanges(): Promise<void> {
    return this.database.read(async (reading) => {
      const last = await reading.objectStore("changes").openCursor(null, "prev");
      const seen = last ? { number: last.key, mark: last.value.mark } : undefined;
      this.collections = await reading.objectStore("collections").getAll();
      if (this.version > 0 && seen?.mark === this.seen?.mark) return;
      if (!(await this.catchUp(reading))) await this.readAll(reading);
      this.seen = seen;
      this.version++;
    });
  }

  find(query: Query): Row[] {
    const { place, sort = "recent" } = query;
    const key = [this.version, place, sort].join();
    if (this.sorted?.key !== key) {
      const order: Order = ORDERS[sort];
      const entries = [...this.entries.values()].filter(({ row }) => isIn(row, place));
      entries.sort((a, b) => order(a, b) || b.row.added - a.row.added || asInFile(a, b));
      this.sorted = { key, entries };
    }
    return this.sorted.entries.filter(matcher(query)).map(({ row }) => row);
  }

  rows(): Row[] {
    return Array.from(this.entries.values(), ({ row }) => row);
  }

  places(): Places {
    const counts: Record<string, number> = { games: 0, libraries: 0, bin: 0 };
    const libraries: Row[] = [];
    for (const { row } of this.entries.values()) {
      counts[placeOf(row)] = (counts[placeOf(row)] ?? 0) + 1;
      if (row.isLibrary && !row.deleted) libraries.push(row);
    }
    counts.all = this.entries.size - (counts.bin ?? 0);
    const collections = this.collections.toSorted((a, b) => a.name.localeCompare(b.name));
    return { counts, collections, libraries: libraries.sort((a, b) => b.nodes - a.nodes) };
  }

  /** Returns false where reading all the rows is needed, or is quicker. */
  private async catchUp(reading: Reading): Promise<boolean> {
    if (!this.seen) return false;
    const since = IDBKeyRange.lowerBound(this.seen.number);
    const [known, ...changes] = await reading.objectStore("changes").getAll(since);
    const ids = [...new Set(changes.flatMap((change) => change.ids))];
    if (known?.mark !== this.seen.mark || ids.length > this.entries.size / 2) return false;
    const rows = await Promise.all(ids.map((id) => reading.objectStore("rows").get(id)));
    for (const [index, id] of ids.entries()) {
      const row = rows[index];
      if (row) this.entries.set(id, { row: soundRow(row) });
      else this.entries.delete(id);
    }
    return true;
  }

  private async readAll(reading: Reading) {
    const rows = await reading.objectStore("rows").getAll();
    this.entries = new Map(rows.map((row) => [row.id, { row: soundRow(row) }]));
  }
}
