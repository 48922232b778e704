// Reads one file in slices, into games that are ready to be stored.
import { type Game, Reading, type Report, type Way } from "../../../pkg/full/wuziqi";
import { codedError } from "../../lib/errors";
import { checkSize } from "../../lib/limits";
import type { ServedCall } from "../../lib/worker-server";
import { randomId } from "../ids";
import type { ReadOptions } from "../types";
import { factsOfRecord, newGame, type StoredGame } from "./games";

/** So many of a file's first games are shown, and as many more that have warnings. */
const SHOWN = 12;

/** The file can be read in two ways, and nothing is kept until one is chosen. */
export interface Question {
  kind: "question";
  /** The part of the file that is in doubt. */
  text: string;
  answers: { way: Way; width: number; height: number; cells: Uint8Array; moves: string }[];
}

/** What is learnt of a file as its games go by. */
export interface Findings {
  kind: "read";
  games: StoredGame[];
  /** The indexes of the games to show. */
  shown: number[];
  /** What any of its games leaves unstated. */
  assumed: Set<Report["assumed"][number]>;
  warned: number;
  guessedEncoding: string | null;
  /** Some of its text outside ASCII, by which to judge the encoding. */
  sample?: string;
}

type Input = string | ArrayBuffer;
type Tell = (share: number) => void;

export async function contentsOf(record: Blob | string): Promise<Input> {
  if (typeof record === "string") return record;
  checkSize(record.size);
  return record.arrayBuffer().catch((error: Error) => {
    throw codedError("unreadable-file", error.message);
  });
}

/** Each game is freed when the next is asked for. It ends early if the call is stopped. */
async function* gamesOf(input: Input, options: ReadOptions, call: ServedCall, tell?: Tell) {
  const reading = new Reading(input, options);
  let games: Game[] = [];
  try {
    while (!reading.done && !call.stop) {
      games = reading.step();
      yield* games;
      for (const game of games.splice(0)) game.free();
      tell?.(reading.progress);
      if (!reading.done) await call.breathe();
    }
  } finally {
    for (const game of games) game.free();
    reading.free();
  }
}

async function question(
  input: Input,
  options: ReadOptions,
  { ways, text }: { ways: Way[]; text: string },
  call: ServedCall,
  index: number,
): Promise<Question> {
  const answers: Question["answers"] = [];
  for (const way of ways) {
    let skipped = 0;
    const answered = { ...options, ways: [...(options.ways ?? []), way] };
    for await (const game of gamesOf(input, answered, call)) {
      if (skipped++ < index) continue;
      const { width, height } = game;
      answers.push({ way, width, height, cells: game.cells(), moves: game.moves() });
      break;
    }
  }
  return { kind: "question", text, answers };
}

/** Opening libraries and move lists have no names, and would all look alike in My games. */
function nameAfterFile(game: Game, fileName: string) {
  const { title, black, white } = game.summary();
  if (!title && !black && !white) game.setInfo("GN", fileName.replace(/\.\w+$/, ""));
}

export async function readRecord(
  input: Input,
  name: string,
  options: ReadOptions,
  call: ServedCall,
  tell: Tell,
): Promise<Findings | Question> {
  const found: Findings = {
    ...{ kind: "read", games: [], shown: [], assumed: new Set() },
    ...{ warned: 0, guessedEncoding: null },
  };
  for await (const game of gamesOf(input, options, call, tell)) {
    const report = game.report() as Report;
    const index = found.games.length;
    const doubt = report.warnings.find((warning) => warning.code === "ambiguous");
    if (doubt) return question(input, options, doubt, call, index);

    const isWarned = report.warnings.some(({ code }) => code !== "encoding-guessed");
    if (index < SHOWN || (isWarned && found.warned < SHOWN)) found.shown.push(index);
    if (isWarned) found.warned++;
    for (const what of report.assumed) found.assumed.add(what);
    found.guessedEncoding = report.guessedEncoding;
    found.sample ??= game.textSample();
    // Its origin is taken first, so that the same record finds it under any file name.
    const facts = { ...factsOfRecord(game), filed: true };
    nameAfterFile(game, name);
    found.games.push(newGame(game, randomId(), facts));
  }
  return found;
}
