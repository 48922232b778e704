/** The game alone, with no records, no engine and no DOM: for a page, a worker or Node. */

export type Colour = "black" | "white";
export type Rule = "freestyle" | "standard" | "renju" | "caro" | "caro-overline" | "omok";
export type OpeningRule =
  | "swap2"
  | "swap"
  | "swap-first"
  | "pro"
  | "long-pro"
  | "rif"
  | "yamaguchi"
  | "soosyrv-8"
  | "taraguchi-10";
/** A player, whatever their colour. The first puts down the first stone. */
export type Seat = "first" | "second";
/** The colour that the chooser takes, a branch of the opening, or the number declared. */
export type Choice = Colour | "add-two" | "offer" | number;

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
  opening?: OpeningRule;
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

export interface Opening {
  step: "place" | "choose" | "declare" | "offer" | "select";
  by: Seat;
  /** Who holds Black, for now. */
  black: Seat;
  /** What `choose` takes now. */
  options: Choice[];
}

export type ClickResult = "played" | "occupied" | "off-board" | "forbidden" | "game-over";
/** What `click` may also answer in a game with an opening rule. */
export type OpeningRefusal = "outside-zone" | "symmetric" | "not-offered" | "must-choose";

/** Loads the WebAssembly module. Await it before anything else; calling it again is harmless. */
export function init(): Promise<void>;

export class Game {
  constructor(options?: GameOptions);
  readonly width: number;
  readonly height: number;
  /** Plays, offers or selects a point. Anything but "played" changes nothing. */
  click(x: number, y: number): ClickResult | OpeningRefusal;
  /** Takes back one move, offer or choice; false if there is none. */
  undo(): boolean;
  redo(): boolean;
  reset(): void;
  /** A copy of the board, row by row from the top: 0 empty, 1 black, 2 white. */
  cells(): Uint8Array;
  status(): Status;
  /** The points forbidden to the side to move: Black's under Renju, and either side's under Omok. */
  forbidden(): ForbiddenPoint[];
  /** What the opening rule asks for now; null in ordinary play. */
  opening(): Opening | null;
  choose(choice: Choice): "played" | "not-allowed";
}
