// A tab of the study board's panel, and what the board does for one.
import type { Lang } from "../../lib/i18n";
import type { Ask } from "../../library/client";
import type { PlayHost } from "../../play/host";
import type { Overlay, Point } from "../../view/scene";
import type { Position } from "./position";

export interface TabHost {
  readonly site: PlayHost;
  /** Calls the worker that holds the game. */
  readonly ask: Ask;
  /** Follows the tree's move on this point, or else plays it. Null passes. */
  play(move: Point | null): void;
  /** Goes to a node of the game's tree, by its id in the view. */
  goTo(node: number): void;
  /** The tab's overlay has changed. */
  redraw(): void;
  /** Fetches the view again, after a call of the tab's own has changed the game or its cursor. */
  refresh(): void;
}

export interface TabOverlay extends Overlay {
  /** It takes the place of every other mark, and of the move numbers. */
  alone?: boolean;
}

export interface Tab {
  /** Stands for the tab in the address. */
  readonly name: string;
  readonly element: HTMLElement;
  label(lang: Lang): string;
  /** Called with each new position or setting, and when the tab is opened or closed. */
  show(position: Position, isOpen: boolean): void;
  /** What it adds to the board. It is asked whether the tab is open or not. */
  overlay?(): TabOverlay;
  /** Offered each point picked while the tab is open. Returns true to keep it from being played. */
  pick?(point: Point): boolean;
  /** The board is being left, or the position editor takes it over: end all work until `show`. */
  stop?(): void;
}

export type MakeTab = (host: TabHost) => Tab;
