// What a board view shows. It is plain data: the view knows no rules.
import type { Lang } from "../lib/i18n";
import type { Crop, Markup } from "../wasm/full";
import type { GameOptions, Zone } from "../wasm/play";

export type { Crop, Markup };

export interface Point {
  x: number;
  y: number;
}
export type Colour = "black" | "white";
export type Foul = "double-three" | "double-four" | "overline";
/** `engine` is for the computer's suggestions alone. */
export type Tone = "accent" | "good" | "bad" | "warning" | "neutral" | "engine";

export interface Mark extends Point {
  /**
   * A `disc` is filled, for text, and shrinks to a badge beside a mark of the record. Without a
   * shape, the text stands alone.
   */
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
  /** Where an opening allows the next stone. The rest of the board is shaded. */
  zone?: Zone;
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
  /** The record's own shapes, labels, arrows and numbering, drawn in ink over all else. */
  markup?: Markup;
  /** The part of the board to show, in place of the record's own crop. Null shows it all. */
  crop?: Crop | null;
}

export interface ViewOptions {
  lang: Lang;
  /** `book` is flat black and white. */
  look: "wood" | "paper" | "book";
  scheme: "auto" | "light" | "dark";
  labels: "letters" | "numbers";
  coordinates?: boolean;
  moveNumbers: boolean;
  /** Whether a touch on a point smaller than a fingertip needs a second tap. */
  confirmTouch: boolean;
  /** For practice at seeing them unaided. */
  hideForbidden?: boolean;
  /** A picture, which takes neither focus nor input. */
  still: boolean;
}

/** Tic-tac-toe is played on paper. */
export function usualLook({
  width,
  height,
}: Pick<GameOptions, "width" | "height">): ViewOptions["look"] {
  return width === 3 && height === 3 ? "paper" : "wood";
}

/** The part of the board that is on show. */
export function shownPart({ width, height, crop, markup }: Scene): Crop {
  const part = crop === undefined ? markup?.crop : crop;
  return part ?? { left: 0, top: 0, right: width - 1, bottom: height - 1 };
}

/** The number on the stone in a cell, or 0. A record that starts its own numbering shows it. */
export function shownNumber(scene: Scene, index: number, { moveNumbers }: ViewOptions): number {
  const number = scene.numbers[index] ?? 0;
  const numbering = scene.markup?.numbering;
  if (!numbering) return moveNumbers ? number : 0;
  return number < numbering.from ? 0 : number - numbering.from + numbering.first;
}

/** The point of a place in the cell buffer. */
export function pointAt(index: number, width: number): Point {
  return { x: index % width, y: Math.floor(index / width) };
}

/** The points whose values in a buffer pass a test, or else are not 0. */
export function pointsWhere(
  values: ArrayLike<number>,
  width: number,
  test: (value: number) => boolean = Boolean,
): Point[] {
  return Array.from(values).flatMap((value, index) => (test(value) ? pointAt(index, width) : []));
}

export function isInside({ left, top, right, bottom }: Crop, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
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

/** A for 0, B for 1, and so on. */
export function letter(place: number): string {
  return String.fromCharCode("A".charCodeAt(0) + (place % 26));
}
