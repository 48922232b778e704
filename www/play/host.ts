// What a feature is handed on the site, and how it takes part in the Play screen's match.
import type { Host } from "../ui/host";
import type { Match, Referee } from "./match";

export interface PlayHost extends Host {
  /** The game on the Play screen. New game replaces the object. */
  readonly match: Match;
  /** Puts a new game on the Play screen's board. The one that was there stays saved. */
  begin(session: Referee): void;
  /** Puts a game of the desk on that board. Returns whether there is one with this id. */
  resume(id: string): boolean;
  /** The library's id for the game on that board, unless the board is empty. */
  gameId(): string | undefined;
  /** Draws the Play screen again, which asks each feature anew for its buttons and panel. */
  refresh(): void;
  /** Puts a few words in front of the tab's title, or with nothing takes them away. */
  markTitle(text?: string): void;
  /** Opens the New game dialog. */
  newGame(): void;
}

/** What the card at a game's end says under the result, and the one thing that it offers. */
export interface NextStep {
  text: string;
  label?: string;
  run?(): void;
}
