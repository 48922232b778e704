// What a feature is handed on the site, and how it takes part in the Play screen's match.
import type { GameInput, Host, Screen, ScreenName } from "../ui/host";
import type { Game, Purpose } from "../wasm/slim";
import type { Match, MatchEvent } from "./match";

export interface PlayHost extends Host {
  /** The game on the Play screen. New game replaces the object. */
  readonly match: Match;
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
  /** Rows for the Settings dialog, made each time that it opens. */
  settings?(host: PlayHost): Promise<HTMLElement[]>;
  /** Offered each opened link that has a purpose. Returns true to claim it. */
  openLink?(host: PlayHost, game: Game, purpose: Purpose): boolean;
}
