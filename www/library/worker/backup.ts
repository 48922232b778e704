// The games and collections of a backup. The page adds the lines of what localStorage holds.
import { Game } from "../../../pkg/full/wuziqi";
import { codedError, messageOf } from "../../lib/errors";
import type { ServedCall } from "../../lib/worker-server";
import { BACKUP_VERSION, type BackupLine, isBackup, lineOf } from "../backup-file";
import { isRevision } from "../revision";
import { type Incoming, type Progress, refused } from "./intake";
import { countOf, type Library, versionOfRead } from "./library";
import type { Collection, Heading, Version } from "./types";
import { headingOf, saveOf, unlessRefused, using, versionOf } from "./versions";

/** How each game of the first release's export starts. In a comment its brackets are escaped. */
const EXPORTED = "(;GM[4]FF[4]CA[UTF-8]";
const GAME_LINE = '{"game":';

export interface Restored {
  added: number;
  /** Those of which the backup had a later revision. */
  updated: number;
  known: number;
  unreadable: number;
  unkept: number;
  /** The lines that are for the page. */
  others: BackupLine[];
}

/** A save that cannot be read goes in as it is: a later release may read it. */
function gameLine(version: Version): string {
  const save = unlessRefused(() => saveOf(version)) ?? version.base ?? "";
  return lineOf({ game: { ...headingOf(version.row), save } });
}

export async function backUp(library: Library, call: ServedCall): Promise<Blob> {
  await library.catchUp().catch(refused);
  const { collections } = await library.places();
  const rows = library.catalogue.rows();
  const lines: string[] = [];
  for await (const version of library.versions(rows)) {
    if (call.stop) break;
    lines.push(gameLine(version));
    call.progress((): Progress => ({ done: lines.length, total: rows.length }));
  }
  const names = collections.map((collection) => lineOf({ collection }));
  return new Blob([...names, lines.join(""), unkeptLines(library)]);
}

/** What storage has refused, or has yet to take. */
export function unkeptLines({ intake, lives }: Library): Blob {
  const incoming = [...intake.unkept.values()];
  const collections = new Map(incoming.map(({ collection }) => [collection?.id, collection]));
  return new Blob([
    ...[...collections.values()].flatMap((collection) =>
      collection ? lineOf({ collection }) : [],
    ),
    ...incoming.map(gameLine),
    ...lives.unsettled.map(({ heading, study }) =>
      lineOf({ game: { ...heading, save: study.save() } }),
    ),
  ]);
}

/** Reads a file a piece at a time, since a large one is longer than a string may be. */
async function piecesOf(file: Blob, separator: string): Promise<string[]> {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  const pieces: string[] = [];
  let open: string[] = [];
  let tail = "";
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      const parts = (tail + read.value).split(separator);
      const last = parts.pop() ?? "";
      for (const part of parts) {
        pieces.push(open.join("") + part);
        open = [];
      }
      // The end of a chunk may be the start of a separator.
      open.push(last.slice(0, -separator.length));
      tail = last.slice(-separator.length);
    }
  } catch (error) {
    throw codedError("unreadable-file", messageOf(error));
  }
  return [...pieces, open.join("") + tail].filter((piece) => piece.trim());
}

function parse(line: string): BackupLine | undefined {
  try {
    const parsed = JSON.parse(line);
    return typeof parsed === "object" && parsed ? parsed : undefined;
  } catch {
    return undefined;
  }
}

/** Only fields of the right type are taken from a file. */
function checkedHeading(game: Heading, collections: Map<string, Collection>): Heading | undefined {
  const { id, rev, updated } = game;
  if (typeof id !== "string" || !id || !isRevision(rev) || !Number.isFinite(updated)) return;
  const number = (value?: number) => (Number.isFinite(value) ? value : undefined);
  const assumed = Array.isArray(game.assumed) ? game.assumed : undefined;
  return {
    ...{ id, rev, updated, assumed },
    added: number(game.added) ?? updated,
    order: number(game.order),
    // The days in the bin start again, so that an old backup loses nothing by being restored.
    deleted: game.deleted ? Date.now() : undefined,
    collection: collections.get(game.collection ?? "")?.id,
    report: Array.isArray(game.report?.warnings) ? game.report : undefined,
  };
}

function gameOfLine(text: string, collections: Map<string, Collection>): Incoming | undefined {
  const line = parse(text);
  const found = line && "game" in line ? line.game : undefined;
  const heading = found && checkedHeading(found, collections);
  if (!heading || typeof found.save !== "string") return undefined;
  const version = unlessRefused(() =>
    using(Game.load(found.save), (game) => versionOf(game, heading)),
  );
  const collection = collections.get(heading.collection ?? "");
  return version && { ...version, by: "merge", collection };
}

function gameOfExport(text: string, now: number, order: number): Incoming | undefined {
  const [game, ...rest] = unlessRefused(() => Game.read(EXPORTED + text)) ?? [];
  for (const other of rest) other.free();
  if (!game) return undefined;
  const { row, ...body } = using(game, versionOfRead);
  return { ...body, row: { ...row, added: now, updated: now, order }, by: "putUnlessHeld" };
}

async function readBackup(library: Library, file: Blob) {
  const lines = await piecesOf(file, "\n");
  const rest = lines.filter((line) => !line.startsWith(GAME_LINE)).map(parse);
  const [header] = rest;
  if (header && "version" in header && header.version > BACKUP_VERSION) {
    throw codedError("newer-backup", "The backup was made by a later release.");
  }
  const collections = new Map<string, Collection>();
  for (const line of rest) {
    const { id, name } = (line && "collection" in line && line.collection) || {};
    if (typeof id === "string" && typeof name === "string") collections.set(id, { id, name });
  }
  await library.shelf
    .change(async (change) => {
      const stored = change.writing.objectStore("collections");
      for (const collection of collections.values()) {
        if (await stored.getKey(collection.id)) continue;
        change.ids.add(collection.id);
        await stored.put(collection);
      }
    })
    .catch(refused);
  const games = lines.filter((line) => line.startsWith(GAME_LINE));
  const make = (index: number) => gameOfLine(games[index] ?? "", collections);
  return { total: games.length, make, rest };
}

async function readExport(file: Blob) {
  const start = await file.slice(0, EXPORTED.length).text().catch(String);
  if (start !== EXPORTED) throw codedError("not-a-backup", "The file is no backup.");
  const texts = await piecesOf(file, EXPORTED);
  const now = Date.now();
  const make = (index: number) => gameOfExport(texts[index] ?? "", now, index);
  return { total: texts.length, make, rest: [] };
}

/** Merges a backup, or an export of the first release. A game that cannot be read costs only itself. */
export async function restore(library: Library, file: Blob, call: ServedCall): Promise<Restored> {
  const { total, make, rest } = (await isBackup(file))
    ? await readBackup(library, file)
    : await readExport(file);
  await library.lives.flush();
  const taken = await library.intake.take(total, make, call);
  const others = rest.filter((line) => line !== undefined);
  return {
    added: countOf(taken, "added"),
    updated: countOf(taken, "updated"),
    known: countOf(taken, "known"),
    unkept: countOf(taken, "unkept"),
    unreadable: taken.unreadable + rest.length - others.length,
    others,
  };
}
