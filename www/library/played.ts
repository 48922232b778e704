import type { Revision } from "./revision";

/** A game that is played on the page, as the desk holds it. */
export interface Played {
  id: string;
  /** A session's save, which also opens as a game. */
  save: string;
  rev: Revision;
  started: number;
  updated: number;
  /** The players' names, in the user's language. */
  black?: string;
  white?: string;
  /** Whether My games has this revision. */
  filed?: boolean;
}

/** What a move changes. */
export type State = Pick<Played, "save" | "black" | "white">;
