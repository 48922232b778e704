// Brings many games in. Filing a game takes several requests, so all of them are first put in the
// inbox, a batch to a record. A reload then interrupts nothing that the next start cannot finish.
import { codeOf } from "../../lib/errors";
import type { ServedCall } from "../../lib/worker-server";
import { copyId, randomId } from "../revision";
import type { Change, Put, Shelf } from "./shelf";
import type { Collection, Version } from "./types";

const BATCH = 500;

export interface Incoming extends Version {
  /** The method of `Change` that files it. */
  by: "put" | "putUnlessHeld" | "merge";
  /** The collection that its row names, which is made if need be. */
  collection?: Collection;
}

export interface Progress {
  done: number;
  total: number;
}

export interface Taken {
  /** For each game that was reached and could be read. */
  results: (Put | { id: string; outcome: "unkept" })[];
  unreadable: number;
}

type Call = Pick<ServedCall, "stop" | "progress" | "breathe">;

async function fileBatch(change: Change, batch: Incoming[]): Promise<Put[]> {
  // Requests for different games overlap. Those for one game must wait for each other.
  const turns = new Map<string, Promise<Put>>();
  const results = await Promise.all(
    batch.map((incoming) => {
      const file = () => change[incoming.by](incoming);
      const turn = turns.get(incoming.row.id)?.then(file) ?? file();
      turns.set(incoming.row.id, turn);
      return turn;
    }),
  );
  const stored = change.writing.objectStore("collections");
  const added = batch.filter((_, index) => results[index]?.outcome === "added");
  for (const [id, collection] of new Map(added.map((it) => [it.collection?.id, it.collection]))) {
    if (id && collection && !(await stored.getKey(id))) await stored.put(collection);
  }
  return results;
}

/** Swallows a refusal by storage. */
export function refused(error: unknown): undefined {
  if (!codeOf(error)) throw error;
  return undefined;
}

export class Intake {
  /** What storage has refused. It can still be opened and downloaded, and `retry` offers it again. */
  readonly unkept = new Map<string, Incoming>();

  constructor(
    private readonly shelf: Shelf,
    private readonly afterWriting: () => void,
  ) {}

  /** `make` gives each game in turn, or nothing for one that cannot be read. */
  async take(total: number, make: (index: number) => Incoming | undefined, call?: Call) {
    const name = `${Date.now().toString(36)}-${randomId()}`;
    const starts = Array.from({ length: Math.ceil(total / BATCH) }, (_, index) => index * BATCH);
    const sizeAt = (start: number) => Math.min(BATCH, total - start);
    const batchAt = (start: number) =>
      Array.from({ length: sizeAt(start) }, (_, index) => make(start + index) ?? []).flat();
    const keyAt = (start: number) => `${name}:${`${start}`.padStart(9, "0")}`;
    const { database } = this.shelf;
    // Putting a game in the inbox is about a fifth of the work.
    const tell = (done: number) => call?.progress((): Progress => ({ done: done | 0, total }));

    for (const start of starts.length > 1 ? starts : []) {
      if (call?.stop) break;
      const text = JSON.stringify(batchAt(start));
      await database.write((w) => w.objectStore("inbox").put(text, keyAt(start))).catch(refused);
      tell(start / 5);
    }
    const taken: Taken = { results: [], unreadable: 0 };
    for (const start of starts) {
      if (call?.stop) break;
      const batch = (await this.fromInbox(keyAt(start)).catch(refused)) ?? batchAt(start);
      taken.unreadable += sizeAt(start) - batch.length;
      taken.results.push(...(await this.file(batch, keyAt(start))));
      tell((total + 4 * (start + sizeAt(start))) / 5);
      await call?.breathe();
    }
    if (call?.stop) {
      const rest = IDBKeyRange.bound(`${name}:`, `${name};`);
      await database.write((writing) => writing.objectStore("inbox").delete(rest)).catch(refused);
    }
    return taken;
  }

  /** Files what an interrupted import has left in the inbox. */
  async resume() {
    const keys = await this.shelf.database.read((it) => it.objectStore("inbox").getAllKeys());
    for (const key of keys) {
      const batch = await this.fromInbox(key);
      if (batch) await this.file(batch, key);
    }
  }

  async retry() {
    const waiting = [...this.unkept.values()];
    for (let start = 0; start < waiting.length; start += BATCH) {
      const [first] = await this.file(waiting.slice(start, start + BATCH));
      if (first?.outcome === "unkept") return;
    }
  }

  find(id: string): Version | undefined {
    return [...this.unkept.values()].findLast(({ row }) => row.id === id);
  }

  private async fromInbox(key: string): Promise<Incoming[] | undefined> {
    const text = await this.shelf.database.read((it) => it.objectStore("inbox").get(key));
    return text && JSON.parse(text);
  }

  private async file(batch: Incoming[], key?: string): Promise<Taken["results"]> {
    const results = await this.shelf
      .change(async (change) => {
        if (key) await change.writing.objectStore("inbox").delete(key);
        return fileBatch(change, batch);
      })
      .catch(refused);
    for (const incoming of batch) {
      const name = copyId(incoming.row.id, incoming.row.rev);
      if (results) this.unkept.delete(name);
      else this.unkept.set(name, incoming);
    }
    this.afterWriting();
    return results ?? batch.map(({ row }) => ({ id: row.id, outcome: "unkept" }));
  }
}
