// Brings the games of some files into My games. Those that are there already are found again.
import type { Report } from "../../../pkg/full/wuziqi";
import { codeOf, messageOf } from "../../lib/errors";
import { currentCall, type ServedCall } from "../../lib/worker-server";
import { refused, type Writing } from "../database";
import { hashOf, randomId } from "../ids";
import type { Collection, Heading, ImportJob, Progress, ReadOptions, Row } from "../types";
import { changeGames, refresh, rowOf } from "./catalogue";
import { eraseGame, findCopy, putGame, type StoredGame } from "./games";
import { inBatches } from "./jobs";
import { contentsOf, type Findings, type Question, readRecord } from "./reading";
import { unstored } from "./studies";
import { inTurnsBy } from "./turns";

export type { Question };

/** So many files are fetched from the disk side by side. */
const READ_AHEAD = 32;
const LONGEST_READ_AHEAD = 1_000_000;

export interface FileRequest {
  record: Blob | string;
  options: ReadOptions;
  /** The `ticket` of an earlier reading of this file, whose games these replace. */
  replaces?: string;
}

export interface FileContents extends Pick<Findings, "warned" | "guessedEncoding" | "sample"> {
  kind: "games";
  ticket: string;
  shown: Row[];
  count: number;
  /** How many were in My games already, and how many found no room in storage. */
  known: number;
  unkept: number;
  collection?: string;
  assumed: Report["assumed"];
}

export interface Refusal {
  kind: "refused";
  /** The error's fields, with its `code` and `message`. */
  error: unknown;
}

export type FileResult = FileContents | Question | Refusal;

/** Either the share that has been read of the file with this index, or the games stored so far. */
export type FileProgress = { file: number; read: number } | Progress;

interface Incoming {
  game: StoredGame;
  collection?: Collection;
  /** Set once its batch has been tried. */
  outcome?: { kind: "added" | "revived" | "known" | "unkept"; heading: Heading };
}

/** By ticket, the games that each reading added. */
const readings = new Map<string, Heading[]>();

function nameOf(record: Blob | string): string {
  return record instanceof File ? record.name : "";
}

async function storeOne(writing: Writing, { game }: Incoming): Promise<Incoming["outcome"]> {
  const { copy, edited } = await findCopy(writing, game);
  if (copy && !copy.deleted) return { kind: "known", heading: copy };
  if (copy) {
    const heading = { ...copy, deleted: 0, collection: copy.collection || game.heading.collection };
    await writing.objectStore("games").put(heading);
    return { kind: "revived", heading };
  }
  const heading = { ...game.heading, original: edited?.id };
  await putGame(writing, { ...game, heading });
  return { kind: "added", heading };
}

async function storeBatch(batch: Incoming[]) {
  const ids: string[] = [];
  const outcomes = await changeGames(ids, async (writing) => {
    const originOf = ({ game }: Incoming) => game.heading.origin;
    const outcomes = await inTurnsBy(batch, originOf, (incoming) => storeOne(writing, incoming));
    const joined = new Set<Collection>();
    for (const [index, outcome] of outcomes.entries()) {
      const { collection } = batch[index] as Incoming;
      if (!outcome || outcome.kind === "known") continue;
      ids.push(outcome.heading.id);
      if (collection && outcome.heading.collection === collection.id) joined.add(collection);
    }
    const collections = writing.objectStore("collections");
    for (const collection of joined) {
      const { name } = (await collections.get(collection.id)) ?? collection;
      await collections.put({ id: collection.id, name });
    }
    return outcomes;
  }).catch(refused);
  for (const [index, incoming] of batch.entries()) {
    const { heading } = incoming.game;
    incoming.outcome = outcomes?.[index] ?? { kind: "unkept", heading };
    if (!outcomes) unstored.set(heading.id, incoming.game);
  }
}

/** Takes back what a reading added, except for the games that have been edited or moved since. */
async function takeBack(ticket: string) {
  const added = readings.get(ticket) ?? [];
  readings.delete(ticket);
  for (const { id } of added) unstored.delete(id);
  const ids = added.map(({ id }) => id);
  await changeGames(ids, async (writing) => {
    const erase = async ({ id, rev, collection }: Heading) => {
      const now = await writing.objectStore("games").get(id);
      if (now?.rev === rev && now.collection === collection) await eraseGame(writing, id);
    };
    await Promise.all(added.map(erase));
    const collections = writing.objectStore("collections");
    const collection = await collections.get(added[0]?.collection ?? "");
    if (collection) await collections.put({ ...collection, deleted: true });
  });
}

/** A file of several games makes a collection, which the same games find again. */
function incomingOf({ games }: Findings, name: string, added: number): Incoming[] {
  const id = `c${hashOf(games.map(({ heading }) => heading.origin).join())}`;
  const collection = games.length > 1 ? { id, name } : undefined;
  return games.map((game, order) => {
    const facts = { added, updated: added, order, collection: collection?.id };
    return { game: { ...game, heading: { ...game.heading, ...facts } }, collection };
  });
}

function summed(found: Findings, incoming: Incoming[]): FileContents {
  const { warned, guessedEncoding, sample } = found;
  const outcomes = incoming.flatMap(({ outcome }) => outcome ?? []);
  const those = (...kinds: string[]) => outcomes.filter(({ kind }) => kinds.includes(kind));
  const ticket = randomId();
  readings.set(
    ticket,
    those("added", "unkept").map(({ heading }) => heading),
  );
  const shown = found.shown.flatMap((index) => {
    const heading = incoming[index]?.outcome?.heading;
    return heading ? rowOf(heading) : [];
  });
  const [stored] = [...those("added", "revived"), ...those("known")];
  return {
    ...{ kind: "games", ticket, shown, warned, guessedEncoding, sample },
    ...{ count: incoming.length, known: those("known").length, unkept: those("unkept").length },
    collection: incoming.length > 1 ? stored?.heading.collection : undefined,
    assumed: [...found.assumed],
  };
}

function refusal(error: unknown): Refusal {
  if (!codeOf(error)) throw error;
  return { kind: "refused", error: { ...(error as object), message: messageOf(error) } };
}

async function readAll(requests: FileRequest[], call: ServedCall) {
  const inputs = new Map<number, ReturnType<typeof contentsOf>>();
  const results: (Findings | Question | Refusal)[] = [];
  for (const [file, { record, options }] of requests.entries()) {
    if (call.stop) break;
    const ahead = requests[file + READ_AHEAD]?.record;
    if (ahead instanceof Blob && ahead.size < LONGEST_READ_AHEAD) {
      inputs.set(file + READ_AHEAD, contentsOf(ahead));
      inputs.get(file + READ_AHEAD)?.catch(refused);
    }
    const tell = (read: number) => call.progress((): FileProgress => ({ file, read }));
    const reading = (inputs.get(file) ?? contentsOf(record)).then((input) =>
      readRecord(input, nameOf(record), options, call, tell),
    );
    inputs.delete(file);
    results.push(await reading.catch(refusal));
  }
  return results;
}

export async function importFiles(requests: FileRequest[], call: ServedCall, begun?: ImportJob) {
  const results = await readAll(requests, call);
  if (call.stop) return [];
  const added = begun?.added ?? Date.now();
  const incoming = results.map((found, file) =>
    found.kind === "read" ? incomingOf(found, nameOf(requests[file]?.record ?? ""), added) : [],
  );
  const sound = requests.filter((_, file) => results[file]?.kind === "read");
  for (const { replaces } of sound) if (replaces) await takeBack(replaces).catch(refused);
  await refresh().catch(refused);

  const files = sound.map(({ record, options }) => {
    const isText = typeof record === "string";
    return { name: nameOf(record), size: new Blob([record]).size, isText, options };
  });
  const contents = new Blob(sound.map(({ record }) => record));
  const job = begun ?? { id: randomId(), kind: "records", added, files, contents };
  const all = incoming.flat();
  await inBatches(job, all.length, call, (start, end) => storeBatch(all.slice(start, end)));
  return results.map(
    (found, file): FileResult =>
      found.kind === "read" ? summed(found, incoming[file] ?? []) : found,
  );
}

export async function requestsOf(contents: Blob, { files }: ImportJob): Promise<FileRequest[]> {
  const requests: FileRequest[] = [];
  let start = 0;
  for (const { name, size, isText, options } of files) {
    const part = contents.slice(start, start + size);
    start += size;
    requests.push({ record: isText ? await part.text() : new File([part], name), options });
  }
  return requests;
}

export function readFiles(requests: FileRequest[]): Promise<FileResult[]> {
  return importFiles(requests, currentCall());
}
