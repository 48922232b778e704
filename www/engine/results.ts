// What the engine's own jobs give.
import type { Colour, Point } from "../view/scene";

export interface Candidate {
  /** Null for a pass. */
  move: Point | null;
  score: number;
  /** From 0 to 1, for the side to move. */
  chance: number;
  proven: null | "win" | "loss" | "draw";
  winIn: number | null;
  line: Point[];
}

export interface SearchResult extends Candidate {
  depth: number;
  nodes: number;
  lines: Candidate[];
  done: boolean;
}

export interface SolveResult {
  verdict: "win" | "no-forcing-win" | "unknown";
  line: Point[];
  done: boolean;
}

export interface Swap2Result {
  choice: Colour | "place";
  stones: Point[];
  done: boolean;
}
