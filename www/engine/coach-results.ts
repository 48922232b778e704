// What the coach's jobs give: see src/wasm/coach.rs.
import type { Colour, Point } from "../view/scene";

export type RowKind = "open-four" | "four" | "open-three";
export type Fork = "double-four" | "four-three" | "double-three";

export const GOALS = ["win", "defend", "improve"] as const;
export type Goal = (typeof GOALS)[number];

/** Options with which the worker does not wait for the network's weights. */
export const NO_DOWNLOAD = { level: 5 };

export interface Row {
  owner: Colour;
  kind: RowKind;
  stones: Point[];
  /** Where a four becomes five, or a three an open four. */
  points: Point[];
}

export interface Hint {
  topic: "win" | RowKind | "danger" | "build";
  moves: number | null;
  along: [Point, Point];
  line: [Point, ...Point[]];
  lost: boolean;
}

export interface Win {
  moves: number;
  line: Point[];
}

export interface Judgement {
  ruling: "solved" | "goes-on" | "loses" | "escapes" | "inferior" | "unknown";
  proven: boolean;
  /** From the opponent's answer on. */
  line: Point[];
  moves: number | null;
  /** Where the opponent would block, were it not forbidden. */
  foul: Point | null;
}

export interface Moment {
  move: number;
  side: Colour;
  kind: "missed-win" | "losing-move" | "mistake";
  proven: boolean;
  /** The length of the forced win, if that much is proven. */
  moves: number | null;
  better: Point[];
  line: Point[];
  cause: RowKind | Fork | "trap" | "foul" | null;
  /** The row's stones, or the trap's forbidden point. */
  points: Point[];
}

export interface Review {
  /** For each position, where it lies on the game's line. */
  steps: number[];
  /** Black's, for the positions that have been looked at. */
  chances: number[];
  moments: Moment[];
  progress: number;
  done: boolean;
}
