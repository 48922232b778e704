// Reads a file in slices, and hands its games to My games.
import { type Game, Reading, type Report, type Way } from "../../../pkg/full/wuziqi";
import { codedError } from "../../lib/errors";
import { checkSize } from "../../lib/limits";
import { currentCall, type ServedCall } from "../../lib/worker-server";
import { randomId } from "../revision";
import { type KeptRead, type Library, versionOfRead } from "./library";
import type { ReadOptions, Row, Version } from "./types";

/** So many of a file's first games are shown, and as many more that have warnings. */
const SHOWN = 12;

export interface FileRequest {
  record: Blob | string;
  options: ReadOptions;
  /** The `ticket` of an earlier reading of this file, whose games these replace. */
  replaces?: string;
}

export interface ShownGame {
  row: Row;
  cells: Uint8Array;
}

export interface FileContents {
  kind: "games";
  ticket: string;
  shown: ShownGame[];
  count: number;
  /** How many were in My games already, had warnings, and found no room in storage. */
  known: number;
  warned: number;
  unkept: number;
  collection?: string;
  /** What any of its games leaves unstated. */
  assumed: Report["assumed"];
  guessedEncoding: string | null;
  /** Some of its text outside ASCII, by which to judge the encoding. */
  sample?: string;
}

/** The file can be read in two ways, and nothing is kept until one is chosen. */
export interface Question {
  kind: "question";
  answers: { way: Way; width: number; height: number; cells: Uint8Array; moves: string }[];
}

/** Either the share of the file that has been read, or the games that have been stored. */
export type FileProgress = { read: number } | { done: number; total: number };

async function contentsOf(record: Blob | string): Promise<string | ArrayBuffer> {
  if (typeof record === "string") return record;
  checkSize(record.size);
  return record.arrayBuffer().catch((error: Error) => {
    throw codedError("unreadable-file", error.message);
  });
}

/** Each game is freed when the next is asked for. It ends early if the call is stopped. */
async function* gamesOf(input: string | ArrayBuffer, options: ReadOptions, call: ServedCall) {
  const reading = new Reading(input, options);
  let games: Game[] = [];
  try {
    while (!reading.done && !call.stop) {
      games = reading.step();
      yield* games;
      for (const game of games.splice(0)) game.free();
      call.progress((): FileProgress => ({ read: reading.progress }));
      await call.breathe();
    }
  } finally {
    for (const game of games) game.free();
    reading.free();
  }
}

async function ask(
  input: string | ArrayBuffer,
  options: ReadOptions,
  ways: Way[],
  call: ServedCall,
  index: number,
): Promise<Question> {
  const answers: Question["answers"] = [];
  for (const way of ways) {
    let skipped = 0;
    for await (const game of gamesOf(
      input,
      { ...options, ways: [...(options.ways ?? []), way] },
      call,
    )) {
      if (skipped++ < index) continue;
      const { width, height } = game;
      answers.push({ way, width, height, cells: game.cells(), moves: game.write("moves") });
      break;
    }
  }
  return { kind: "question", answers };
}

/** What is learnt of a file as its games go by. */
class Findings {
  readonly versions: Version[] = [];
  readonly cells = new Map<number, Uint8Array>();
  readonly assumed = new Set<Report["assumed"][number]>();
  warned = 0;
  guessedEncoding: string | null = null;
  sample?: string;

  add(game: Game, report: Report) {
    const isWarned = report.warnings.some(({ code }) => code !== "encoding-guessed");
    if (this.versions.length < SHOWN || (isWarned && this.warned < SHOWN)) {
      this.cells.set(this.versions.length, game.cells());
    }
    if (isWarned) this.warned += 1;
    for (const what of report.assumed) this.assumed.add(what);
    this.guessedEncoding = report.guessedEncoding;
    this.sample ??= game.textSample();
    this.versions.push(versionOfRead(game));
  }
}

/** Opening libraries and move lists have no names, and would all look alike in My games. */
function nameAfterFile(game: Game, fileName: string) {
  const { title, black, white } = game.summary();
  if (!title && !black && !white) game.setInfo("GN", fileName.replace(/\.\w+$/, ""));
}

export const fileCalls = (library: Library) => {
  const earlier = new Map<string, KeptRead>();

  async function readFile({ record, options, replaces = "" }: FileRequest) {
    const call = currentCall();
    call.release();
    const input = await contentsOf(record);
    const name = record instanceof File ? record.name : "";
    const found = new Findings();
    for await (const game of gamesOf(input, options, call)) {
      const report = game.report() as Report;
      const doubt = report.warnings.find((warning) => warning.code === "ambiguous");
      if (doubt) return ask(input, options, doubt.ways, call, found.versions.length);
      nameAfterFile(game, name);
      found.add(game, report);
    }
    if (call.stop) return undefined;

    const { versions, cells, assumed, ...facts } = found;
    const kept = await library.keepRead(versions, { name, replaces: earlier.get(replaces) }, call);
    const ticket = randomId();
    earlier.delete(replaces);
    earlier.set(ticket, kept);
    const shown = [...cells].map(([index, cells]) => {
      const { row } = versions[index] as Version;
      return { row: { ...row, id: kept.ids[index] ?? row.id }, cells };
    });
    const { known, unkept, collection } = kept;
    const counts = { count: versions.length, known, unkept };
    const contents = { ticket, shown, collection, assumed: [...assumed], ...counts, ...facts };
    return { kind: "games", ...contents } satisfies FileContents;
  }

  return { readFile };
};
