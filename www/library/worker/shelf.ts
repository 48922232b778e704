// The stored games. Every write goes through a `Change`, which never writes over a revision that
// the new one does not descend from.
import { Game } from "../../../pkg/full/wuziqi";
import { codeOf } from "../../lib/errors";
import { copyId, covers, isRevision } from "../revision";
import type { Database, Reading, Writing } from "./database";
import type { Body, Labels, Row, Version } from "./types";
import { gameOf, headingOf, rowOf, saveOf, unlessRefused, using } from "./versions";

export const DAYS_IN_BIN = 30;
export const DAY_MS = 86_400_000;
/** A catalogue that is further behind than this many transactions is read afresh. */
const CHANGES_KEPT = 500;

export interface Put {
  /** After a conflict, that of a copy. */
  id: string;
  outcome: "added" | "updated" | "known";
}

const BLANK = {
  ...{ title: "", black: "", white: "", event: "", round: "", date: "", stones: "" },
  ...{ width: 15, height: 15, k: 5, moves: 0, nodes: 0, added: 0, updated: 0 },
  ...{ rule: "freestyle", opening: null, named: null, result: null },
  ...{ hasNotes: false, isLibrary: false, prints: [], rev: { unknown: 1 } },
} satisfies Omit<Row, "id">;

function isSound(row: Row): boolean {
  const texts = [row.title, row.black, row.white, row.event, row.date, row.stones];
  return isRevision(row.rev) && texts.every((text) => typeof text === "string");
}

/** A damaged row stands for its game still, and any other revision conflicts with it. */
export function soundRow(row: Row): Row {
  return isSound(row) ? row : { ...BLANK, id: row.id };
}

export async function readBody(reading: Reading, row: Row): Promise<Version> {
  const body = (await reading.objectStore("bodies").get(row.id)) ?? "";
  if (typeof body === "string") return { row, body };
  return { row, body, base: await reading.objectStore("bases").get(body.base) };
}

export async function readVersion(reading: Reading, id: string): Promise<Version | undefined> {
  const row = await reading.objectStore("rows").get(id);
  return row && readBody(reading, soundRow(row));
}

/** Whether she has deleted or changed moves of a game, since it was the one that comes in. */
async function hasLostMoves(reading: Reading, row: Row, incoming: Version): Promise<boolean> {
  if (!isSound(row) || covers(incoming.row.rev, row.rev)) return false;
  const there = await readBody(reading, row);
  const compare = (edited: Game) => using(gameOf(incoming), (game) => !edited.includes(game));
  return unlessRefused(() => using(gameOf(there), compare)) ?? false;
}

/** The row of a game with this content, or of a copy of it that has notes; or else a free id. */
export async function findCopy(reading: Reading, version: Version): Promise<Row | string> {
  const { row } = version;
  const rows = reading.objectStore("rows");
  const [print] = row.prints;
  let id = row.id;
  let [named, alike] = await Promise.all([
    rows.get(id),
    print ? rows.index("prints").getAll(print) : [],
  ]);
  for (let number = 2; named && (await hasLostMoves(reading, named, version)); number++) {
    id = `${row.id}-${number}`;
    named = await rows.get(id);
  }
  const fits = ({ rule }: Row) => rule === row.rule || row.assumed?.includes("rule");
  const [first] = alike.filter(fits).sort((a, b) => (a.deleted ?? 0) - (b.deleted ?? 0));
  return named ?? first ?? id;
}

function isDamaged(version: Version): boolean {
  try {
    Game.load(saveOf(version)).free();
    return false;
  } catch (error) {
    return codeOf(error) === "damaged-save";
  }
}

/** The writes of one transaction. */
export class Change {
  readonly ids = new Set<string>();

  constructor(readonly writing: Writing) {}

  /** Writes a version over one that it descends from. If they conflict, it becomes a copy. */
  async put(version: Version): Promise<Put> {
    const { id, rev } = version.row;
    const found = await this.rows.get(id);
    if (!found) return this.add(version);
    const there = soundRow(found);
    if (covers(there.rev, rev)) return { id, outcome: "known" };
    const { added, order, collection } = there;
    const row = { ...version.row, added, order, collection, deleted: undefined };
    if (!covers(rev, there.rev)) {
      return this.put({ ...version, row: { ...row, id: copyId(id, rev) } });
    }
    await this.replace({ ...version, row });
    return { id, outcome: "updated" };
  }

  /** For a game from a file, which is known by what it holds. */
  async putUnlessHeld(version: Version): Promise<Put> {
    const found = await findCopy(this.writing, version);
    if (typeof found !== "string") return this.meet(found, version);
    return this.add({ ...version, row: { ...version.row, id: found } });
  }

  /** For a game from a backup, which is known by its id. */
  async merge(version: Version): Promise<Put> {
    const { id, rev, prints, rule } = version.row;
    const there = await this.rows.get(id);
    if (!there) return this.add(version);
    if (!isSound(there) || covers(there.rev, rev)) return this.meet(there, version);
    const isSame = there.prints[0] === prints[0] && there.rule === rule;
    return isSame ? this.meet(there, version) : this.put(version);
  }

  async relabel(id: string, labels: Partial<Labels>) {
    const row = await this.rows.get(id);
    if (row) await this.putRow({ ...row, ...labels });
  }

  async erase(id: string) {
    const body = await this.bodies.get(id);
    this.ids.add(id);
    await Promise.all([this.rows.delete(id), this.bodies.delete(id)]);
    if (body && typeof body !== "string") await this.dropBaseIfUnused(body.base);
  }

  /** Stores the same revision, or a later one, in place of what is there. */
  async replace(version: Version) {
    const before = await this.bodies.get(version.row.id);
    await this.add(version);
    const baseOf = (body?: Body) => (typeof body === "object" ? body.base : undefined);
    const old = baseOf(before);
    if (old && old !== baseOf(version.body)) {
      await this.writing.objectStore("retired").put(Date.now(), old);
    }
  }

  /** Erases what has waited out its days in the bin, and bases given up as long ago. */
  async tidy(now: number) {
    const limit = now - DAYS_IN_BIN * DAY_MS;
    const expired = await this.rows.index("deleted").getAllKeys(IDBKeyRange.upperBound(limit));
    await Promise.all(expired.map((id) => this.erase(id)));
    for await (const retired of this.writing.objectStore("retired")) {
      if (retired.value > limit) continue;
      await this.dropBaseIfUnused(retired.key);
      await retired.delete();
    }
  }

  /** A game comes in that is there already. It mends a damaged one, and brings back a deleted one. */
  private async meet(found: Row, incoming: Version): Promise<Put> {
    const { id } = found;
    const there = await readBody(this.writing, soundRow(found));
    const deleted = incoming.row.deleted && there.row.deleted;
    const heading = { ...headingOf(there.row), deleted };
    if (there.body !== incoming.body && isDamaged(there)) {
      await this.replace({ ...incoming, row: { ...incoming.row, ...heading } });
    } else if (!isSound(found)) {
      await this.putRow(using(gameOf(there), (game) => rowOf(game, heading, game.fingerprint())));
    } else if (deleted !== found.deleted) {
      await this.putRow({ ...found, deleted });
    } else {
      return { id, outcome: "known" };
    }
    return { id, outcome: "added" };
  }

  private async add({ row, body, base }: Version): Promise<Put> {
    const bases = this.writing.objectStore("bases");
    if (typeof body !== "string" && base && !(await bases.getKey(body.base))) {
      await bases.put(base, body.base);
    }
    await Promise.all([this.putRow(row), this.bodies.put(body, row.id)]);
    return { id: row.id, outcome: "added" };
  }

  private async putRow(row: Row) {
    this.ids.add(row.id);
    await this.rows.put(row);
  }

  private async dropBaseIfUnused(base: string) {
    if (await this.bodies.index("base").getKey(base)) return;
    await this.writing.objectStore("bases").delete(base);
  }

  private get rows() {
    return this.writing.objectStore("rows");
  }

  private get bodies() {
    return this.writing.objectStore("bodies");
  }
}

export class Shelf {
  constructor(
    readonly database: Database,
    private readonly onChange: () => void,
  ) {}

  read(id: string): Promise<Version | undefined> {
    return this.database.read((reading) => readVersion(reading, id));
  }

  /** Runs one transaction, and notes what it changed for every tab's catalogue. */
  async change<T>(work: (change: Change) => Promise<T>): Promise<T> {
    let changed = false;
    const result = await this.database.write(async (writing) => {
      const change = new Change(writing);
      const result = await work(change);
      changed = change.ids.size > 0;
      if (changed) {
        const changes = writing.objectStore("changes");
        const number = await changes.add({ mark: Math.random(), ids: [...change.ids] });
        await changes.delete(IDBKeyRange.upperBound(number - CHANGES_KEPT));
      }
      return result;
    });
    if (changed) this.onChange();
    return result;
  }
}
