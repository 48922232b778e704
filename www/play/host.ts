// What a feature is handed on the site, and how it takes part in the Play screen's match.
import type { MaybeAction } from "../ui/buttons";
import type { GameInput, Host, Screen, ScreenName, ShareRequest } from "../ui/host";
import type { Game, Purpose, Seat, TimeControl } from "../wasm/play";
import type { Match, MatchEvent, Referee } from "./match";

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

/** What takes the place of the status line, and of the line under it. */
export interface Status {
  text?: string;
  detail?: string;
}

export interface PlayerNote {
  text: string;
  /** For the feature's own styles. */
  class: string;
}

/** What New game has settled for a live game. */
export interface FriendTerms {
  you: Seat;
  clock: TimeControl | null;
}

/** A feature's entry file is part of the first download, so it does little but `import()`. */
export interface Feature {
  screens?: Partial<Record<ScreenName, () => Promise<Screen<PlayHost>>>>;
  /** Called once, when the first move can be played. */
  start?(host: PlayHost): void;
  /** Every event of the Play screen's match, and "start" when there is a new match. */
  onMatch?(host: PlayHost, event: MatchEvent | { type: "start" }): void;
  /** A move has ended the Play screen's game. */
  onGameEnd?(host: PlayHost, game: GameInput): void;
  /** The Hint button was pressed. */
  hint?(host: PlayHost): void;
  /** The language or another setting has changed. */
  onSettings?(host: PlayHost): void;
  /** Rows for the Settings dialog, made each time that it opens. */
  settings?(host: PlayHost): Promise<HTMLElement[]>;
  /** Offered each opened link that has a purpose. Returns true to claim it. */
  openLink?(host: PlayHost, game: Game, purpose: Purpose): boolean;
  /** Offered each fragment that is no screen's address, without its "#". Returns true to claim it. */
  openFragment?(host: PlayHost, fragment: string): boolean;
  /** Buttons for the Play screen, under the status line. Asked at each redraw. */
  actions?(host: PlayHost): MaybeAction[];
  /** Buttons for the Play screen's quiet row. Asked at each redraw. */
  tools?(host: PlayHost): MaybeAction[];
  /** Asked at each redraw. Of the features that answer, the first listed wins. */
  status?(host: PlayHost): Status | undefined;
  /** Items for the menu, about the Play screen's game. */
  menu?(host: PlayHost): MaybeAction[];
  /** Something to show under the Play screen's buttons. Asked at each redraw: reuse the element. */
  panel?(host: PlayHost): HTMLElement | undefined;
  /** A word or two under a player's name, such as the state of their connection. */
  playerNote?(host: PlayHost, seat: Seat): PlayerNote | undefined;
  /** Asked when an ended game is shown. Of the features that answer, the first listed wins. */
  nextStep?(host: PlayHost, game: GameInput): Promise<NextStep | undefined>;
  /** New game has been asked for a live game with a friend. */
  playFriend?(host: PlayHost, game: Game, terms: FriendTerms): void;
  /** Share was pressed for the Play screen's game. Returns true to claim that. */
  shareMatch?(host: PlayHost): boolean | undefined;
  /** Opens the Share dialog. */
  share?(host: PlayHost, request: ShareRequest): void;
}
