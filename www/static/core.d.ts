/** The game and the engine, with no DOM: for a page, a worker or Node. */

import { Game as BoardGame, type Choice, type GameOptions, type Point } from "./board.js";

export type {
  Choice,
  ClickResult,
  Colour,
  ForbiddenPoint,
  GameOptions,
  Opening,
  OpeningRefusal,
  OpeningRule,
  Point,
  Rule,
  Seat,
  Status,
  WuziqiError,
} from "./board.js";

/** Loads the WebAssembly module. Await it before anything else; calling it again is harmless. */
export function init(): Promise<void>;

export class Game extends BoardGame {
  /** The games of a record, each at the end of its main line. Options fill in what it omits. */
  static read(record: Uint8Array | ArrayBuffer | string, options?: ReadOptions): Game[];
  /** What was wrong with the record that this game was read from, such as an illegal move. */
  warnings(): { code: string; message: string; ways?: [Way, Way] }[];
  /** What the record says of its game. */
  info(): Info;
  /** The record's comment on the current move, or "". */
  comment(): string;
  /** The steps that follow in the tree, the main line's first. */
  variations(): Variation[];
  /** Follows indexes into `variations()` from the start. If there is no such path it gives false,
   * and changes nothing. */
  goTo(path: readonly number[]): boolean;
  write(format: TextFormat): string;
  /** The whole tree as a RenLib `.lib` file. */
  write(format: "renlib"): Uint8Array;
  /** What of this game `write` has no place for in a format. For SGF it is empty. */
  leftOut(format: Exclude<TextFormat, "svg"> | "renlib"): Loss[];
}

/** A text is empty where the record says nothing. */
export interface Info {
  black: string;
  white: string;
  event: string;
  round: string;
  date: string;
  /** As the record states it, or else as its main line ends. */
  result: "black" | "white" | "draw" | null;
  title: string;
}

/** A point that is played, offered or selected; a pass; or one of the opening's choices. */
export type Variation = Point | "pass" | Choice;

export type TextFormat = "sgf" | "sgf-renlib" | "psq" | "moves" | "diagram" | "svg";

export type Loss =
  | "size"
  | "k"
  | "rule"
  | "opening"
  | "moves"
  | "variations"
  | "comments"
  | "marks"
  | "details"
  | "times"
  | "characters";

/** One of two ways to read a text. An `ambiguous` warning lists both, with the one taken first. */
export type Way =
  | "every-letter"
  | "skip-i"
  | "from-zero"
  | "from-one"
  | "from-centre"
  | "in-turn"
  | "as-labelled"
  | "one-game"
  | "game-a-line"
  | "list-only"
  | "every-point"
  | "left-first"
  | "right-first";

export interface ReadOptions extends GameOptions {
  /** The text's encoding as a WHATWG label, such as "big5". By default it is declared or guessed. */
  encoding?: string;
  /** The answers to `ambiguous` warnings. */
  ways?: Way[];
}

export interface Limits {
  timeMs?: number;
  nodes?: number;
}

export interface SearchOptions extends Limits {
  /** From 0 (random) to 7, the default. */
  level?: number;
  /** With `nodes`, makes the result reproducible. */
  seed?: number;
}

export interface SearchResult {
  /** Null only under Renju, when every free point is forbidden and Black must pass. */
  move: Point | null;
  /** For the side to move: 256 times the log-odds of winning. Beyond ±29,000, a win or a loss
   * has been seen. */
  score: number;
  /** The same as a chance of winning, from 0 to 1, a draw counting half. */
  chance: number;
  proven: null | "win" | "loss" | "draw";
  line: Point[];
  depth: number;
  nodes: number;
}

export interface AnalyseOptions extends Limits {
  /** How many moves to score, from 1, the default, to 10. */
  lines?: number;
}

export interface AnalysedMove {
  move: Point;
  /** For the side to move: 256 times the log-odds of winning. Beyond ±29,000, a win or a loss
   * has been seen. */
  score: number;
  /** The same as a chance of winning, from 0 to 1, a draw counting half. */
  chance: number;
  proven: null | "win" | "loss" | "draw";
  /** The expected play, from this move on. */
  line: Point[];
}

export interface SolveResult {
  verdict: "win" | "no-forcing-win" | "unknown";
  line: Point[];
}

export interface KeyMoment {
  /** The move's number, from 1. */
  move: number;
  kind: "missed-win" | "losing-move" | "mistake";
  /** Whether the win is proven, and also that the other choice leaves none by threes and fours. */
  proven: boolean;
  /** Whether `line` is a proven win. If not, it is the play that the search expects. */
  winProven: boolean;
  better: Point[];
  line: Point[];
}

/**
 * Its calls block, so a page uses it in a worker. Await them: in a browser, one that must first
 * download the network's weights returns a promise.
 */
export class Engine {
  constructor();
  search(game: BoardGame, options?: SearchOptions): SearchResult | Promise<SearchResult>;
  /** The best moves, best first, no two symmetric. With no limit it takes a second. */
  analyse(game: BoardGame, options?: AnalyseOptions): AnalysedMove[] | Promise<AnalysedMove[]>;
  solve(game: BoardGame, options?: { timeMs?: number }): SolveResult | Promise<SolveResult>;
  /** `timeMs` is for the whole game. */
  review(game: BoardGame, options?: { timeMs?: number }): KeyMoment[] | Promise<KeyMoment[]>;
}
