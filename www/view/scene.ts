// What a board view shows. It is plain data: the view knows no rules.
import type { Lang } from "../lib/i18n";

export interface Point {
  x: number;
  y: number;
}
export type Colour = "black" | "white";
export type Foul = "double-three" | "double-four" | "overline";
export type Tone = "accent" | "good" | "bad" | "warning" | "neutral";

export interface Mark extends Point {
  /** A `disc` is filled, for text. Without a shape, the text stands alone. */
  shape?: "dot" | "ring" | "cross" | "triangle" | "square" | "disc";
  /** Up to four characters fit. */
  text?: string;
  tone?: Tone;
  /** What a screen reader says at this point. */
  label: string;
}

/** A stone that is not on the board, drawn translucent: one move of a suggested line. */
export interface PreviewStone extends Point {
  colour: Colour;
  text?: string;
}

/** A band under the stones that covers some points of one row, column or diagonal. */
export interface Highlight {
  points: Point[];
  tone?: Tone;
  dashed?: boolean;
}

export interface Overlay {
  marks?: Mark[];
  stones?: PreviewStone[];
  lines?: Highlight[];
}

export interface Scene {
  width: number;
  height: number;
  /** Row by row from the top: 0 empty, 1 black, 2 white. */
  cells: Uint8Array;
  /** The colour of the ghost stone, or null while no stone can be placed. */
  turn: Colour | null;
  last: Point | null;
  /** For each cell, the number of the move that put its stone there, or 0. */
  numbers: ArrayLike<number>;
  winning: Point[];
  forbidden: (Point & { kind: Foul })[];
  overlay?: Overlay;
}

export interface ViewOptions {
  lang: Lang;
  look: "wood" | "paper";
  scheme: "auto" | "light" | "dark";
  labels: "letters" | "numbers";
  moveNumbers: boolean;
  /** Whether a touch on a point smaller than a fingertip needs a second tap. */
  confirmTouch: boolean;
  /** A picture, which takes neither focus nor input. */
  still: boolean;
}

export function samePoint(a?: Point | null, b?: Point | null): boolean {
  return Boolean(a && b && a.x === b.x && a.y === b.y);
}

export function opposite(colour: Colour): Colour {
  return colour === "black" ? "white" : "black";
}

export function columnName(x: number, labels: ViewOptions["labels"]): string {
  return labels === "letters" ? String.fromCharCode(97 + x) : `${x + 1}`;
}

export function rowName(y: number, height: number, labels: ViewOptions["labels"]): string {
  return `${labels === "letters" ? height - y : y + 1}`;
}

/** "h8", or row and column as "8,8". */
export function pointName(point: Point, height: number, labels: ViewOptions["labels"] = "letters") {
  const [column, row] = [columnName(point.x, labels), rowName(point.y, height, labels)];
  return labels === "letters" ? column + row : `${row},${column}`;
}

/** A line of play as numbered preview stones, with the colours taking turns. */
export function numberedLine(line: (Point | null)[], first: Colour, from = 1): PreviewStone[] {
  return line.flatMap((point, index) => {
    const colour = index % 2 ? opposite(first) : first;
    return point ? [{ x: point.x, y: point.y, colour, text: `${from + index}` }] : [];
  });
}
