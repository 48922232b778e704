// What the store holds. docs/developers/store.md describes the formats.
import type { Card, ReadOptions, Report, Summary } from "../wasm/full";

export type { ReadOptions, Summary };

export const DAYS_IN_BIN = 30;

export interface Progress {
  done: number;
  total: number;
}

export interface StoredThing {
  key: string;
  rev: string;
  version: number;
  /** JSON. It is missing from a change that removes the thing. */
  data?: unknown;
}

/** What is known of a game that its save does not say. Each is set by something the user did. */
export interface Facts {
  added: number;
  updated: number;
  /** Whether it is in My games: it has ended, come from a file, or been edited in Study. */
  filed?: boolean;
  /** 1 while it is among the games in progress. An index cannot hold a boolean. */
  inProgress?: 0 | 1;
  /** Whether it is an opening library rather than a game. */
  isLibrary?: boolean;
  /** Whether Study made its latest revision. */
  studied?: boolean;
  /** Only a game from Play has them: the names for Black and White, in the user's language. */
  names?: [string, string];
  collection?: string;
  /** Its place in the file that it came from. */
  order?: number;
  /** When it went into the Bin, or 0. */
  deleted?: number;
  /** The fingerprint of the record that it was read from, by which that record finds it again. */
  origin?: string;
  /** The id of a game from the same record, whose moves had been edited when this one was read. */
  original?: string;
  /** What its record left unstated, and the user has not yet confirmed. */
  assumed?: Report["assumed"];
  /** Only if something in its record could not be read. */
  report?: Report;
}

/** What a list shows of a game, worked out from its save. */
export type GameCard = Omit<Summary, "isLibrary"> & Omit<Card, "outline">;

export interface Derived {
  /** Play stores a game without these, and the worker adds them when it next lists the games. */
  card?: GameCard;
  /** Its fingerprint, that of its bare main line, and its `origin`. */
  prints?: string[];
}

export interface Heading extends Facts, Derived {
  id: string;
  /** Names the present state of its tree. */
  rev: string;
  /** How many patches follow its save. */
  patches?: number;
}

/** What one change does to a game: a whole save, a patch, or neither. */
export interface GameContents extends Derived {
  facts: Partial<Facts>;
  save?: string;
  patch?: string;
  /** A friend plays it too, so the latest state stands, whatever another tab has stored. */
  isShared?: boolean;
}

export interface GameChange extends GameContents {
  kind: "game";
  key: string;
  isWhole: boolean;
}

/** A line of My games. */
export type Row = Omit<Heading, "card"> & GameCard & { isLibrary: boolean };

export interface StoredPatch {
  /** The revision that it was made on. */
  base: string;
  patch: string;
}

export interface Collection {
  id: string;
  name: string;
  /** A deleted collection shows again as soon as one of its games leaves the Bin. */
  deleted?: boolean;
}

/** An import or a restore that has begun. It is erased when it ends. */
export interface ImportJob {
  id: string;
  kind: "records" | "backup";
  added: number;
  files: { name: string; size: number; isText: boolean; options: ReadOptions }[];
  /** The files, end to end, unless storage had no room for them. */
  contents?: Blob;
  /** How many later starts have taken it up. */
  retries?: number;
}
