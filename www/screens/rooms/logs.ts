// What the people in a room publish. Each has one log, which is replaced whole.
import type { Posting } from "../../store/things/rooms";
import type { TimeControl } from "../../wasm/play";

const VERSION = 1;

/** What a game is played under. */
export interface GameTerms {
  /** The board, with any stones that it starts from. */
  save: string;
  clock: TimeControl | null;
}

export interface Member {
  id: string;
  name: string;
}

export interface Settings {
  title: string;
  isOpen: boolean;
  terms: GameTerms;
  members: Member[];
  removed: string[];
  /** The query of each set's address, the latest first. */
  homework: string[];
}

export interface TournamentLog {
  id: string;
  terms: GameTerms;
  /** What Rust has written. */
  state: string;
  /** Of the last round's live games, the boards whose result the organiser has entered by hand. */
  adjudged?: { round: number; boards: number[] };
}

export interface Log {
  name?: string;
  challenge?: { id: string; to: string };
  /** The ids of the last few challenges that were accepted or declined. */
  answered?: string[];
  /** The last few that were accepted, the latest first. Whoever accepts is the game's host. */
  games?: { id: string; guest: string; at: number }[];
  /** The author's key for private texts. */
  readingKey?: string;
  /** For the organiser's eyes only: a line for each set, with its id and the marks, and one with
   * the `pupilId` of this browser's hand-ins by link. */
  marks?: string;
  // These count only in the organiser's log.
  settings?: Settings;
  tournament?: TournamentLog;
}

/** An example of each field. Rust checks the clocks and the saves when they are used. */
const SHAPES: Required<Record<keyof Log, unknown>> = {
  name: "",
  challenge: { id: "", to: "" },
  answered: [""],
  games: [{ id: "", guest: "", at: 0 }],
  readingKey: "",
  marks: "",
  settings: {
    title: "",
    isOpen: true,
    terms: { save: "" },
    members: [{ id: "", name: "" }],
    removed: [""],
    homework: [""],
  },
  tournament: { id: "", terms: { save: "" }, state: "" },
};

function fits(value: unknown, shape: unknown): boolean {
  if (Array.isArray(shape)) return Array.isArray(value) && value.every((it) => fits(it, shape[0]));
  if (value === null || typeof value !== typeof shape) return false;
  if (typeof shape !== "object") return true;
  const fields = value as Record<string, unknown>;
  return Object.entries(shape as object).every(([key, part]) => fits(fields[key], part));
}

export function writeLog(edition: number, log: Log): Posting {
  return { edition, text: JSON.stringify([VERSION, edition, log]) };
}

/** Nothing for a text that is no log. */
export function readLog(text: string): { edition: number; log: Log } | "newer" | undefined {
  try {
    const [version, edition, log] = JSON.parse(text);
    if (version > VERSION) return "newer";
    const isSound = Object.entries(SHAPES).every(
      ([key, it]) => !(key in log) || fits(log[key], it),
    );
    return isSound && Number.isSafeInteger(edition) ? { edition, log } : undefined;
  } catch {
    return undefined;
  }
}

const parsed = new WeakMap<Posting, Log>();
const EMPTY: Log = {};

export function logOf(posting?: Posting): Log {
  if (!posting) return EMPTY;
  if (!parsed.has(posting)) {
    const read = readLog(posting.text);
    parsed.set(posting, typeof read === "object" ? read.log : EMPTY);
  }
  return parsed.get(posting) ?? EMPTY;
}
