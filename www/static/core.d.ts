/** The game and the engine, with no DOM: for a page, a worker or Node. */

export type Colour = "black" | "white";
export type Rule = "freestyle" | "standard" | "renju" | "caro";

/** Counted from 0 at the top left. */
export interface Point {
  x: number;
  y: number;
}

/** What bad options and unreadable records throw. */
export interface WuziqiError extends Error {
  code: string;
}

export interface GameOptions {
  /** From 3 to 26; 15 if left out. */
  width?: number;
  height?: number;
  /** The length of a winning row, from 3 to the longer side; 5 if left out. */
  k?: number;
  rule?: Rule;
}

export interface Status {
  turn: Colour;
  result: Colour | "draw" | null;
  /** The winning line, or none. */
  line: Point[];
  moves: number;
}

export interface ForbiddenPoint extends Point {
  kind: "double-three" | "double-four" | "overline";
}

export type ClickResult = "played" | "occupied" | "off-board" | "forbidden" | "game-over";

/** Loads the WebAssembly module. Await it before anything else; calling it again is harmless. */
export function init(): Promise<void>;

export class Game {
  constructor(options?: GameOptions);
  /** The games of a record, each at the end of its main line. Options fill in what it omits. */
  static read(record: Uint8Array | ArrayBuffer | string, options?: GameOptions): Game[];
  /** Anything but "played" changes nothing. */
  click(x: number, y: number): ClickResult;
  /** Takes back one move; false if there is none. */
  undo(): boolean;
  redo(): boolean;
  reset(): void;
  /** A copy of the board, row by row from the top: 0 empty, 1 black, 2 white. */
  cells(): Uint8Array;
  status(): Status;
  /** Black's fouls under Renju, when Black is to move. */
  forbidden(): ForbiddenPoint[];
  /** What was wrong with the record that this game was read from, such as an illegal move. */
  warnings(): { code: string; message: string }[];
  write(format: "sgf" | "psq" | "moves" | "diagram"): string;
}

export interface SearchOptions {
  timeMs?: number;
  nodes?: number;
  /** From 0 (random) to 7, the default. */
  level?: number;
  /** With `nodes`, makes the result reproducible. */
  seed?: number;
}

export interface SearchResult {
  /** Null only under Renju, when every free point is forbidden and Black must pass. */
  move: Point | null;
  /** For the side to move. */
  score: number;
  proven: null | "win" | "loss" | "draw";
  line: Point[];
  depth: number;
  nodes: number;
}

export interface SolveResult {
  verdict: "win" | "no-forcing-win" | "unknown";
  line: Point[];
}

export interface KeyMoment {
  /** The move's number, from 1. */
  move: number;
  kind: "missed-win" | "losing-move" | "mistake";
  proven: boolean;
  better: Point[];
  line: Point[];
}

/**
 * Its calls block, so a page uses it in a worker. Await them: in a browser, one that must first
 * download the network's weights returns a promise.
 */
export class Engine {
  constructor();
  search(game: Game, options?: SearchOptions): SearchResult | Promise<SearchResult>;
  solve(game: Game, options?: { timeMs?: number }): SolveResult | Promise<SolveResult>;
  /** `timeMs` is for the whole game. */
  review(game: Game, options?: { timeMs?: number }): KeyMoment[] | Promise<KeyMoment[]>;
}
