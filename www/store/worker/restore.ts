// Merges the games of a backup into My games. Whatever a backup holds that is missing comes back,
// and nothing that is here is lost.
import { Game } from "../../../pkg/full/wuziqi";
import { codedError, codeOf } from "../../lib/errors";
import { using } from "../../lib/using";
import type { ServedCall } from "../../lib/worker-server";
import { BACKUP_VERSION, fileStartsWith, isBackup, type Part } from "../backup-file";
import { refused, type Writing } from "../database";
import { copyId, firstVersionOf, hashOf, randomId } from "../ids";
import { parseObject } from "../local";
import type { Collection, Facts, Heading, ImportJob } from "../types";
import { changeGames, refresh } from "./catalogue";
import {
  compare,
  factsOfRecord,
  gameOf,
  gamesWithPrints,
  newGame,
  putGame,
  readContents,
  type StoredGame,
  unlessRefused,
} from "./games";
import { inBatches } from "./jobs";
import { factsOfVersion1, type Line } from "./old-formats";
import { piecesOf } from "./pieces";
import { inTurnsBy } from "./turns";

/** How each game of the first release's export starts. In a comment its brackets are escaped. */
const EXPORTED = "(;GM[4]FF[4]CA[UTF-8]";
const GAME_LINE = /^\{"(?:game|played)":\{(?:.*?"id":"([^"]*)")?/;

export interface Restored {
  added: number;
  /** Those to which the backup had something to add. */
  updated: number;
  known: number;
  unreadable: number;
  unkept: number;
}

type Outcome = [kind: "added" | "updated" | "known", id: string];

/** A game that is here already leaves the Bin, and gets the filing or the collection that it lacks. */
function joined(mine: Heading, theirs: Heading): Heading {
  const isBack = Boolean(mine.deleted) && !theirs.deleted;
  if (!isBack && (mine.filed || !theirs.filed)) {
    const isCollected = theirs.collection && !mine.collection && !mine.deleted && !theirs.deleted;
    return isCollected ? { ...mine, collection: theirs.collection } : mine;
  }
  const { deleted, order, assumed, report, origin, original } = theirs;
  const collection = theirs.collection ?? mine.collection;
  const inProgress = mine.inProgress || (isBack ? theirs.inProgress : 0);
  const filed = mine.filed || theirs.filed;
  return {
    order,
    assumed,
    report,
    origin,
    original,
    ...mine,
    filed,
    deleted,
    collection,
    inProgress,
  };
}

/** A later release's save is not damaged. */
function isDamaged(stored: StoredGame): boolean {
  try {
    gameOf(stored).free();
    return false;
  } catch (error) {
    return codeOf(error) === "damaged-save";
  }
}

/** The same file, opened on two devices, gave two ids. */
async function findTwin(writing: Writing, { origin }: Heading, ownIds: Set<string>) {
  const alike = origin ? await gamesWithPrints(writing, [origin]) : [];
  return alike.find(({ id }) => !ownIds.has(id));
}

/** Whether one game has all of another, and its rule unless that was only assumed. */
function holds(one: StoredGame, other: StoredGame): boolean {
  const [rule, otherRule] = [one, other].map(({ heading }) => heading.card?.rule);
  const differs = rule && otherRule && rule !== otherRule;
  if (differs && !other.heading.assumed?.includes("rule")) return false;
  return compare(one, other, "holdsAllOf");
}

/** A second version has another id on each device, and may be the first version on some. */
async function findHolder(writing: Writing, game: StoredGame) {
  const { id, prints = [] } = game.heading;
  const alike = id === firstVersionOf(id) ? [] : await gamesWithPrints(writing, [prints[0]]);
  for (const heading of alike.filter(({ deleted }) => !deleted)) {
    if (holds(await readContents(writing, heading), game)) return heading;
  }
  return undefined;
}

/** `ownIds` are those of all the games that come with it. */
async function restoreGame(
  writing: Writing,
  game: StoredGame,
  ownIds: Set<string>,
): Promise<Outcome> {
  const games = writing.objectStore("games");
  const theirs = game.heading;
  const mine = (await games.get(theirs.id)) ?? (await findTwin(writing, theirs, ownIds));
  if (!mine) {
    const holder = await findHolder(writing, game);
    if (holder) return ["known", holder.id];
    await putGame(writing, game);
    return ["added", theirs.id];
  }
  const stored = await readContents(writing, mine);
  const heading = joined(mine, theirs);
  if (holds(stored, game)) {
    if (heading === mine) return ["known", mine.id];
    await games.put(heading);
    return [mine.filed && !mine.deleted ? "updated" : "added", mine.id];
  }
  if (holds(game, stored) || isDamaged(stored)) {
    const { rev, card, prints, studied, assumed, inProgress = mine.inProgress } = theirs;
    const updated = Math.max(mine.updated, theirs.updated);
    const later = { ...heading, rev, card, prints, studied, assumed, inProgress, updated };
    await putGame(writing, { ...game, heading: later });
    return ["updated", mine.id];
  }
  const id = copyId(mine.id, hashOf(game.save));
  ownIds.add(mine.id).add(id);
  const second = { ...theirs, id, origin: undefined };
  return restoreGame(writing, { ...game, heading: second }, ownIds);
}

/** Merges some games in one transaction. */
export async function restoreBatch(batch: StoredGame[], ownIds: Set<string>): Promise<Outcome[]> {
  const ids: string[] = [];
  return changeGames(ids, async (writing) => {
    const nameOf = ({ heading }: StoredGame) => heading.origin || heading.id;
    const outcomes = await inTurnsBy(batch, nameOf, (game) => restoreGame(writing, game, ownIds));
    ids.push(...outcomes.flatMap(([kind, id]) => (kind === "known" ? [] : id)));
    return outcomes;
  });
}

export function restoreCollections(collections: Collection[]): Promise<void> {
  return changeGames([], async (writing) => {
    const stored = writing.objectStore("collections");
    for (const { id, name, deleted } of collections) {
      const mine = await stored.get(id);
      const isDeleted = deleted && (!mine || mine.deleted);
      await stored.put({ id, name: mine?.name ?? name, ...(isDeleted && { deleted: true }) });
    }
  });
}

/** Only fields of the right type are taken from a file. */
function checkedFacts(line: Line, collections: Set<string>): Partial<Facts> {
  const time = (value: unknown) => typeof value === "number" && Math.abs(value) < 8e15;
  const text = (value: unknown) => typeof value === "string";
  const flag = (value: unknown) => typeof value === "boolean";
  const checks: Record<keyof Facts, (value: never) => boolean> = {
    ...{ added: time, updated: time, deleted: time, order: time, origin: text, original: text },
    ...{ filed: flag, isLibrary: flag, studied: flag, assumed: Array.isArray },
    inProgress: (value) => value === 0 || value === 1,
    names: (value: unknown[]) => Array.isArray(value) && value.length === 2 && value.every(text),
    collection: (value) => collections.has(value),
    report: (value: Facts["report"]) => Array.isArray(value?.warnings),
  };
  const isSound = ([name, value]: [string, unknown]) =>
    Object.hasOwn(checks, name) && checks[name as keyof Facts](value as never);
  const facts: Partial<Facts> = Object.fromEntries(Object.entries(line).filter(isSound));
  // The days in the Bin start again, so that an old backup loses nothing by being restored.
  return facts.deleted ? { ...facts, deleted: Date.now() } : facts;
}

function gameOfLine(text: string, version: number, collections: Set<string>) {
  const { game, played } = parseObject<{ game?: Line; played?: Line }>(text) ?? {};
  const line = game ?? played;
  const { id, save } = line ?? {};
  if (!line || typeof id !== "string" || !id || typeof save !== "string") return undefined;
  return unlessRefused(() => {
    const facts = version === 1 ? factsOfVersion1(line, Boolean(played)) : line;
    return using(Game.load(save), (it) => newGame(it, id, checkedFacts(facts, collections)));
  });
}

function gameOfExport(text: string, added: number, order: number): StoredGame | undefined {
  const [game, ...rest] = unlessRefused(() => Game.read(EXPORTED + text)) ?? [];
  for (const other of rest) other.free();
  const facts = { added, updated: added, order, filed: true };
  return game && using(game, () => newGame(game, randomId(), { ...factsOfRecord(game), ...facts }));
}

/** A backup, or an export of the first release. */
async function readBackup(file: Blob, added: number) {
  if (!(await isBackup(file))) {
    const isExport = await fileStartsWith(file, EXPORTED);
    if (!isExport) throw codedError("not-a-backup", "The file is no backup.");
    const games = await piecesOf(file, EXPORTED);
    const make = (text: string, order: number) => gameOfExport(text, added, order);
    return { games, make, parts: [], collections: [], unreadable: 0 };
  }
  const lines = await piecesOf(file, "\n");
  const [header, ...rest] = lines.filter((line) => !GAME_LINE.test(line)).map(parseObject<Line>);
  const version = Number(header?.version);
  if (version > BACKUP_VERSION) {
    throw codedError("newer-backup", "The backup was made by a later release.");
  }
  const isCollection = (it?: Partial<Collection>): it is Collection =>
    typeof it?.id === "string" && typeof it.name === "string";
  const collections = rest.map((line) => line?.collection as Collection).filter(isCollection);
  const parts = rest.filter((line) => line && "part" in line) as unknown as Part[];
  const known = new Set(collections.map(({ id }) => id));
  const missing = header ? Math.max(Number(header.lines) - (lines.length - 1) || 0, 0) : 1;
  const unreadable = missing + rest.length - parts.length - collections.length;
  return {
    ...{ parts, collections, unreadable },
    games: lines.filter((line) => GAME_LINE.test(line)),
    make: (text: string) => gameOfLine(text, version, known),
  };
}

export async function partsOfBackup(file: Blob): Promise<Part[]> {
  return (await readBackup(file, 0)).parts;
}

/** A game that cannot be read costs only itself. */
export async function restoreGames(file: Blob, call: ServedCall, begun?: ImportJob) {
  const added = begun?.added ?? Date.now();
  const { games, make, collections, unreadable } = await readBackup(file, added);
  const counts: Restored = { added: 0, updated: 0, known: 0, unkept: 0, unreadable };
  const ownIds = new Set(games.map((line) => GAME_LINE.exec(line)?.[1] ?? ""));
  await refresh().catch(refused);
  await restoreCollections(collections).catch(refused);

  const name = file instanceof File ? file.name : "";
  const files = [{ name, size: file.size, isText: false, options: {} }];
  const job = begun ?? { id: randomId(), kind: "backup", added, files, contents: file };
  await inBatches(job, games.length, call, async (start, end) => {
    const batch = games.slice(start, end).flatMap((text, at) => make(text, start + at) ?? []);
    const outcomes = await restoreBatch(batch, ownIds).catch(refused);
    for (const [kind] of outcomes ?? []) counts[kind]++;
    counts.unkept += outcomes ? 0 : batch.length;
    counts.unreadable += end - start - batch.length;
  });
  return counts;
}
