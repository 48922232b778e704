export type Colour = "black" | "white";
export type Rule = "freestyle" | "standard" | "renju" | "caro";
export type FoulKind = "double-three" | "double-four" | "overline";
/** A player, whatever their colour. The first puts down the first stone. */
export type Seat = "first" | "second";
export type Choice = "black" | "white" | "add-two";
export type Phase = "place-three" | "second-chooses" | "place-two" | "first-chooses" | "play";
/** Only a Swap2 game answers "must-choose". */
export type ClickResult =
  "played" | "occupied" | "off-board" | "forbidden" | "game-over" | "must-choose";
export type StepResult = "played" | "game-over" | "must-choose" | "not-allowed";

/** Counted from 0 at the top left. */
export interface Point {
  x: number;
  y: number;
}

export interface GameOptions {
  width?: number;
  height?: number;
  k?: number;
  rule?: Rule;
  swap2?: boolean;
}

export interface Status {
  turn: Colour;
  result: Colour | "draw" | null;
  line: Point[];
  moves: number;
}

export interface ForbiddenPoint extends Point {
  kind: FoulKind;
}

export interface Foul {
  kind: FoulKind;
  /** The stones of each three, four or overline, in order along their line. */
  lines: Point[][];
}

export interface Details {
  /** The last move, unless there is none or it was a pass. */
  last: Point | null;
  passed: boolean;
  ending: "row" | "foul" | "full-board" | "passes" | null;
  /** The foul that ended a record. */
  foul: Foul | null;
  canUndo: boolean;
  canRedo: boolean;
  canPass: boolean;
  phase: Phase;
  /** The stones still to put down in this phase of Swap2. */
  toPlace: number;
  /** Who is to move or choose. */
  seat: Seat;
  /** Who has each colour; null until Swap2 has settled it. */
  black: Seat | null;
  white: Seat | null;
  /** The cursor's place on the current line, and that line's length with all that redo holds. */
  step: number;
  steps: number;
  comment: string;
}

export type Typed =
  | ({ kind: "point" } & Point)
  | { kind: "undo" | "quit" | "pass" | "empty" | "off-board" | "unreadable" };

export type Comparison =
  | { relation: "same" | "older" | "unrelated" }
  | { relation: "continues"; steps: number }
  | { relation: "rewrites"; number: number };

/** What `Game` throws. `value` is the refused value, as text. */
export type GameError = Error &
  (
    | { code: "bad-size" | "bad-rule" | "bad-option"; option: string; value: string }
    | { code: "bad-k"; option: "k"; value: string; longest: number }
    | { code: "needs-five"; option: "k"; value: string; rule: Rule }
    | {
        code: "bad-move";
        number: number;
        move: string;
        reason: "unreadable" | "off-board" | "occupied" | "forbidden" | "game-over";
      }
    | { code: "damaged-save" | "damaged-link" }
    | { code: "newer-save" | "newer-link"; version: number }
  );
