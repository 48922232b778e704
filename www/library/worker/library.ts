// The library, as the worker's calls use it.
import { Game, type Study } from "../../../pkg/full/wuziqi";
import { codedError } from "../../lib/errors";
import type { ServedCall } from "../../lib/worker-server";
import type { Played } from "../played";
import { covers, FILE, hashOf, NEW_ID } from "../revision";
import { Catalogue, type Places } from "./catalogue";
import { Database } from "./database";
import { type Incoming, Intake, refused, type Taken } from "./intake";
import { Live } from "./live";
import { Lives } from "./lives";
import { findCopy, readBody, Shelf } from "./shelf";
import type { LibraryEvent, Row, Version } from "./types";
import { takeInOldLibrary } from "./version-1";
import {
  bodyOf,
  gameOf,
  saveOf,
  unlessRefused,
  using,
  versionOf,
  versionOfPlayed,
} from "./versions";

const READ_AT_ONCE = 500;
/** With more edits than this beside it, a large game gets a new base when it is next opened. */
const MOST_STEPS = 300;

/** Where a game to open comes from. */
export interface Source {
  id?: string;
  /** The desk's copy of the game with this id. */
  played?: Played;
  /** Stands in if there is no such game. */
  save?: string;
}

export interface KeptRead {
  /** One for each game, unless the call was stopped. */
  ids: string[];
  added: number;
  known: number;
  /** Those that storage refused. */
  unkept: number;
  collection?: string;
  addedIds: string[];
}

export function countOf({ results }: Taken, outcome: Taken["results"][number]["outcome"]): number {
  return results.filter((result) => result.outcome === outcome).length;
}

/** A game that nobody has edited here is named by what it holds, so that it is found again. */
export function versionOfRead(game: Game): Version {
  const now = Date.now();
  const report = game.report();
  const assumed = report?.assumed.length ? report.assumed : undefined;
  const print = game.fingerprint();
  const heading = { id: `f${print}`, rev: { [FILE]: 1 }, added: now, updated: now, assumed };
  const version = versionOf(game, heading, print);
  if (!assumed?.includes("rule")) version.row.id += `-${version.row.rule}`;
  if (report?.warnings.length) version.row.report = report;
  return version;
}

export class Library {
  readonly shelf: Shelf;
  readonly catalogue: Catalogue;
  readonly lives: Lives;
  readonly intake: Intake;
  private catchingUp?: Promise<void>;
  private failing = false;

  constructor(
    private readonly announce: (event: LibraryEvent) => void,
    database = new Database(),
  ) {
    this.shelf = new Shelf(database, () => announce({ kind: "changed" }));
    this.catalogue = new Catalogue(database);
    this.lives = new Lives(this.shelf, announce, () => this.tellIfFailing());
    this.intake = new Intake(this.shelf, () => this.tellIfFailing());
  }

  /** The live game that a page has open, by its `key`. */
  study(key: string): Study {
    return this.lives.held(key).study;
  }

  /** Grows whenever any tab has changed the library. */
  async version(): Promise<number> {
    await this.lives.flush();
    await this.catalogue.refresh();
    return this.catalogue.version;
  }

  async places(): Promise<Places> {
    await this.version();
    return this.catalogue.places();
  }

  /** The games outside the bin, or those of one collection, as of the last `version`. */
  gameRows(collection?: string): Row[] {
    const rows = this.catalogue.rows().filter((row) => !row.deleted && !row.isLibrary);
    return collection ? rows.filter((row) => row.collection === collection) : rows;
  }

  /** Each of those that can be read. It is freed after its turn. */
  async *games({ collection }: { collection?: string } = {}) {
    await this.version();
    for await (const version of this.versions(this.gameRows(collection))) {
      const game = unlessRefused(() => gameOf(version));
      try {
        if (game) yield { row: version.row, game };
      } finally {
        game?.free();
      }
    }
  }

  async *versions(rows: Row[]): AsyncGenerator<Version> {
    for (let start = 0; start < rows.length; start += READ_AT_ONCE) {
      const some = rows.slice(start, start + READ_AT_ONCE);
      yield* await this.shelf.database.read((reading) =>
        Promise.all(some.map((row) => readBody(reading, row))),
      );
    }
  }

  /** A copy of the latest revision, which the caller frees. */
  async gameOf(id: string, played?: Played): Promise<Game> {
    const found = await this.find({ id, played });
    return found instanceof Live ? found.study.game() : gameOf(found);
  }

  async open(writer: string, source: Source): Promise<Live> {
    const found = await this.find(source);
    return this.lives.hold(writer, found instanceof Live ? found : await this.rebased(found));
  }

  /**
   * Keeps the games of one file, each from `versionOfRead`. Several make a collection. `replaces`
   * is an earlier reading of the same file.
   */
  async keepRead(
    games: Version[],
    { name, replaces }: { name: string; replaces?: KeptRead },
    call?: ServedCall,
  ): Promise<KeptRead> {
    if (replaces) await this.forget(replaces);
    const now = Date.now();
    const id = `c${hashOf(games.map(({ row }) => row.id).join())}`;
    const collection = games.length > 1 ? { id, name } : undefined;
    const make = (order: number): Incoming => {
      const version = games[order] as Version;
      const row = { ...version.row, added: now, updated: now, order, collection: collection?.id };
      return { ...version, row, by: "putUnlessHeld", collection };
    };
    const taken = await this.intake.take(games.length, make, call);
    const [known, unkept] = [countOf(taken, "known"), countOf(taken, "unkept")];
    const isStored = await this.shelf.database
      .read((reading) => reading.objectStore("collections").getKey(id))
      .catch(refused);
    return {
      ids: taken.results.map((result) => result.id),
      addedIds: taken.results.flatMap((result) => (result.outcome === "known" ? [] : result.id)),
      added: taken.results.length - known - unkept,
      known,
      unkept,
      collection: isStored,
    };
  }

  /** Finishes an interrupted import, copies what the first release has stored, and empties the bin. */
  catchUp(): Promise<void> {
    const work = async () => {
      await this.intake.resume();
      await takeInOldLibrary(this.shelf);
      await this.shelf.change((change) => change.tidy(Date.now()));
    };
    this.catchingUp ??= work().finally(() => {
      this.catchingUp = undefined;
    });
    return this.catchingUp;
  }

  /** The latest revision that this tab knows of: live, stored, on the desk, or refused by storage. */
  private async find({ id, played, save }: Source): Promise<Live | Version> {
    const isNew = id?.startsWith(NEW_ID);
    const given = () => using(save ? Game.load(save) : new Game(), versionOfRead);
    let failure: unknown = codedError("gone", "There is no such game.");
    const noting = (error: unknown) => {
      failure = error;
      return refused(error);
    };
    const latest = async (id: string) => {
      const stored = (await this.shelf.read(id).catch(noting)) ?? this.intake.find(id);
      const live = this.lives.withId(id);
      if (!live || !stored) return live ?? stored;
      const [mine, theirs] = [live.heading.rev, stored.row.rev];
      const isCurrent = live.isSettled
        ? covers(mine, theirs)
        : !covers(theirs, mine) || covers(mine, theirs);
      return isCurrent ? live : stored;
    };

    let found = id ? await latest(id) : undefined;
    if (played) {
      const rev = found instanceof Live ? found.heading.rev : found?.row.rev;
      return found && rev && covers(rev, played.rev) ? found : versionOfPlayed(played);
    }
    if (!found && id && !isNew && !save) {
      await this.catchUp().catch(noting);
      found = await latest(id);
      if (!found) throw failure;
    }
    if (found) return found;

    const version = given();
    if (id && isNew) return { ...version, row: { ...version.row, id } };
    const copy = await this.shelf.database.read((it) => findCopy(it, version)).catch(refused);
    const place = (typeof copy === "object" ? copy.id : copy) ?? version.row.id;
    return (await latest(place)) ?? { ...version, row: { ...version.row, id: place } };
  }

  private async rebased(version: Version): Promise<Version> {
    const { row, body } = version;
    if (typeof body === "string" || body.steps.length <= MOST_STEPS) return version;
    const fresh = { row, ...bodyOf(saveOf(version)) };
    const isStored = await this.shelf
      .change(async (change) => {
        const there = await change.writing.objectStore("rows").get(row.id);
        if (!there || !covers(row.rev, there.rev)) return false;
        await change.replace({ ...fresh, row: there });
        return true;
      })
      .catch(refused);
    return isStored ? fresh : version;
  }

  /** Takes back what a reading added, except for the games that have been edited since. */
  private async forget({ addedIds, collection }: KeptRead) {
    const ids = new Set(addedIds);
    for (const [name, { row }] of this.intake.unkept) {
      if (ids.has(row.id)) this.intake.unkept.delete(name);
    }
    await this.lives.flush();
    this.lives.drop(ids);
    const erasing = this.shelf.change(async (change) => {
      const rows = change.writing.objectStore("rows");
      const erased = await Promise.all(
        addedIds.map(async (id) => {
          const isBare = covers({ [FILE]: 1 }, (await rows.get(id))?.rev ?? {});
          if (isBare) await change.erase(id);
          return isBare;
        }),
      );
      if (collection && erased.length > 0 && erased.every(Boolean)) {
        await change.writing.objectStore("collections").delete(collection);
      }
    });
    await erasing.catch(refused);
  }

  private tellIfFailing() {
    const failing = this.lives.failing || this.intake.unkept.size > 0;
    if (failing !== this.failing) this.announce({ kind: "failing", failing });
    this.failing = failing;
  }
}
