// The contract between the site and the parts that it loads on demand.
import type { Lang } from "../lib/i18n";
import type { ViewOptions } from "../view/scene";
import type { GameOptions, PuzzleGoal, Seat } from "../wasm/play";
import type { NoticeAction } from "./notice";

export type ScreenName = "study" | "open" | "library" | "review" | "puzzles" | "ladder" | "lesson";

/** What a screen's address holds, as in `#/study?game=k3x&move=12`. */
export type Params = Record<string, string>;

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

/** The game stays with the browser's history entry, so it lasts through a reload. */
export interface ScreenInput extends Partial<GameInput> {
  /** The address, which is all that a bookmark keeps. */
  params?: Params;
  /** Whatever else one screen tells another. It lasts through Back, but not through a reload. */
  data?: unknown;
}

export interface ShareRequest extends GameInput {
  /** Shares the position as a puzzle. */
  goal?: PuzzleGoal;
  /** The fragment to share, where it is not the game's own link: a friend's game has another. */
  link?: string;
  /** Who won and how, in the user's language. */
  result?: string;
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
  input: ScreenInput & { params: Params },
) => ScreenHandle | Promise<ScreenHandle>;

export interface Host {
  readonly lang: Lang;
  /** The user's settings for a view of this board. */
  viewOptions(board?: GameOptions): ViewOptions;
  /** The open screen, or nothing on the Play screen. */
  readonly screen: ScreenName | undefined;
  /**
   * Opens a screen on top of this one, which Back opens again from its input. With `replace`, or
   * if the address stays the same, it takes this one's place.
   */
  open(screen: ScreenName, input?: ScreenInput, options?: { replace?: boolean }): Promise<void>;
  /** Changes the open screen's address, and nothing else. */
  setParams(params: Params): void;
  /** Puts another title than the screen's name in the header, until the screen is left. */
  setTitle(title: string): void;
  /** Goes to where the user came from, or else one level up. */
  back(): void;
  /** Sets the input from which the open screen is rebuilt when the user comes back to it. */
  remember(input: ScreenInput): void;
  /** Goes to the Play screen. */
  close(): void;
  /** Plays on from a position against the computer. Without a `level`, the user is asked. */
  playFrom(save: string, options?: { level?: number; you?: Seat }): void;
  /** Starts the current game again at another level. */
  playAgain(level?: number): void;
  /** Opens the Share dialog. With a `goal`, the position is shared as a puzzle. */
  share(save: string, goal?: PuzzleGoal): void;
  /** A passing message, with at most one button. Returns the function that removes it. */
  notify(text: string, action?: NoticeAction): () => void;
  /** A message that stays until it is closed, or removed by the function returned. */
  warn(text: string, action?: NoticeAction): () => void;
  /** Tells the user of anything that was thrown. */
  complain(error: unknown): void;
  /** Plays the stone sound, if that is turned on. */
  stoneSound(): void;
}
