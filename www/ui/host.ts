// The contract between the site and the parts that it loads on demand.
import type { Lang } from "../lib/i18n";
import type { ViewOptions } from "../view/scene";
import type { GameOptions, PuzzleGoal, Seat } from "../wasm/slim";

export type ScreenName = "study" | "open" | "library" | "review" | "puzzles";

/** A game on its way from one screen to another. */
export interface GameInput {
  save: string;
  /** The players' names, in the user's language. */
  black?: string;
  white?: string;
  /** The user's colour, where they played only one. */
  you?: "black" | "white";
  /** The computer's level, where it played. */
  level?: number;
}

export interface ScreenInput extends Partial<GameInput> {
  /** Whatever else one screen tells another. */
  data?: unknown;
}

export interface ScreenHandle {
  /** The language or another setting has changed. */
  update(): void;
  /** The screen is being left: cancel its jobs, and dispose of its views. */
  dispose(): void;
}

/** Fills `root`, the area under the header. The header shows the title and a Back button. */
export type Screen<Site extends Host = Host> = (
  root: HTMLElement,
  host: Site,
  input: ScreenInput,
) => ScreenHandle | Promise<ScreenHandle>;

export interface Host {
  readonly lang: Lang;
  /** The user's settings for a view of this board. */
  viewOptions(board?: GameOptions): ViewOptions;
  /** The open screen, or nothing on the Play screen. */
  readonly screen: ScreenName | undefined;
  /** Opens a screen on top of this one. Back opens this one again from its input. */
  open(screen: ScreenName, input?: ScreenInput): Promise<void>;
  /** Sets the input from which the open screen is rebuilt when the user comes back to it. */
  remember(input: ScreenInput): void;
  /** Returns to the Play screen. */
  close(): void;
  /** Starts a game against the computer from a position. The user takes the side to move. */
  playFrom(save: string, options?: { level?: number; you?: Seat }): void;
  /** Starts the current game again at another level. */
  playAgain(level?: number): void;
  /** Opens the Share dialog. With a `goal`, the position is shared as a puzzle. */
  share(save: string, goal?: PuzzleGoal): void;
  /** A passing message, with at most one button. */
  notify(text: string, action?: { label: string; run(): void }): void;
  /** Plays the stone sound, if that is turned on. */
  stoneSound(): void;
}
