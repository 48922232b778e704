// What the library stores, and what a page and its worker say to each other.
import type { Card, Edit, Notice, Report, StudyView, Summary } from "../../../pkg/full/wuziqi";
import type { Revision } from "../revision";

export type { ReadOptions, Summary } from "../../../pkg/full/wuziqi";

/** What the library knows of a game that its save does not say. */
export interface Labels {
  added: number;
  /** Its place in the file that it came from. */
  order?: number;
  collection?: string;
  /** When it went into the bin. */
  deleted?: number;
  /** What its record left unstated, and she has not yet confirmed. */
  assumed?: Report["assumed"];
  /** Only if something in its record could not be read. */
  report?: Report;
}

export interface Heading extends Labels {
  id: string;
  rev: Revision;
  updated: number;
}

/** A row of My games. */
export interface Row extends Heading, Summary, Omit<Card, "outline"> {
  /** Its fingerprint, and that of the bare game if that is another. */
  prints: string[];
}

/** An edit, and the way to the node that it was made at. */
export interface Step {
  way: string;
  edit: Edit;
}

/** A game's save. A large one is stored once, as a base, with the edits made since beside it. */
export type Body = string | { base: string; steps: Step[] };

/** One revision of a game, ready to be stored. */
export interface Version {
  row: Row;
  body: Body;
  /** The save that a large body's `base` names. */
  base?: string;
}

export interface Collection {
  id: string;
  name: string;
}

/** A revision of a game, without what can be worked out from it. */
export interface Snapshot {
  heading: Heading;
  body: Body;
}

/** An edit that is numbered by its writer. If it changes the game, that is its revision. */
export interface Command {
  count: number;
  edit: Edit;
}

/** The last revision that a page has shown, and the edits that it has asked for since. */
export interface JournalEntry extends Snapshot {
  writer: string;
  way: string;
  pending: Command[];
}

export interface View extends StudyView {
  row: Summary & Pick<Labels, "assumed">;
  report: Report | null;
  notice?: Notice;
}

export interface Answer {
  view: View;
  /** Unless the game is as it was. */
  snapshot?: Snapshot;
}

export type LibraryEvent =
  /** A revision is stored. After a conflict, `id` is no longer what it `was`. */
  | { kind: "kept"; id: string; was: string; rev: Revision }
  | { kind: "failing"; failing: boolean }
  | { kind: "changed" };
