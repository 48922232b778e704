// What the study screens and their worker say to each other.
import type { Report, StudyView, Summary } from "../../../pkg/full/wuziqi";

export type {
  ReadOptions,
  Report,
  StudyNode,
  Summary,
  Warning,
  WrittenFormat,
} from "../../../pkg/full/wuziqi";

/** A row of My games. */
export interface Entry extends Summary {
  id: number;
  /** Of the game's SGF, so that a game is kept only once. */
  hash: string;
}

/** A row of the list of a file's games. */
export interface Found extends Summary {
  warnings: number;
}

export interface FileContents {
  name: string;
  games: Found[];
  /** What any of its games leaves unstated. */
  assumed: Report["assumed"];
}

/** Where a game to study comes from. The first of these that can be had is taken. */
export interface Source {
  /** A game that is already open in the worker. */
  doc?: number;
  /** A game of the file last read. */
  index?: number;
  entry?: number;
  save?: string;
  black?: string;
  white?: string;
}

export interface View extends StudyView {
  doc: number;
  /** For a game from a file. */
  report: Report | null;
  /** Whether the file can be read again with another size or rule, losing no edit. */
  canReread: boolean;
}

export type Request = { wasmUrl: string } | { id: number; method: string; args: unknown[] };

export type Reply =
  | { id: number; value: unknown }
  | { id: number; error: { code: string; message: string } }
  | { event: "not-kept" }
  | { event: "crashed"; message: string };
