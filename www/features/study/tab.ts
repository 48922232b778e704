// A tab of the study board's panel, and what the board does for one.
import type { Lang } from "../../lib/i18n";
import type { OpenGame } from "../../library/open-game";
import type { PlayHost } from "../../play/host";
import type { Crop, Overlay, Point } from "../../view/scene";
import type { Edit } from "../../wasm/full";
import type { Game } from "../../wasm/play";
import type { EngineUse } from "./engine-use";
import type { Position } from "./position";

/** The tab that a narrow screen has for the tree. A wide one shows the tree beside the others. */
export const MOVES_TAB = "moves";

export interface TabHost {
  readonly site: PlayHost;
  /** The game in the worker, for a tab's own queries. */
  readonly game: OpenGame;
  readonly engine: EngineUse;
  /** The name of the tab on show. */
  readonly openTab: string;
  /** Follows the tree's move on this point, or else plays it. Null passes. */
  play(move: Point | null): void;
  /** Goes to a node of the game's tree, by its id in the view. */
  goTo(node: number): void;
  /** Changes the game at the cursor, as one step of undo. */
  edit(edit: Edit): Promise<unknown>;
  /** Opens the position editor, with `again` on the set-up that the game already has. */
  setUp(again: boolean): void;
  /** The tab's overlay has changed, or what it has taken over. */
  redraw(): void;
  /** Fetches the view again, after a call of the tab's own has changed the game or its cursor. */
  refresh(): void;
}

export interface TabOverlay extends Overlay {
  /** It takes the place of every other mark, and of the move numbers. */
  alone?: boolean;
  /** The record is shown as a reader will see it, without its known continuations. */
  plain?: boolean;
  /** A picked point will not become a stone, so the pointer carries none. */
  pointing?: boolean;
  /** In place of the record's own crop. Null shows the whole board. */
  crop?: Crop | null;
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
  /** While it is open: another game to draw in place of the cursor's, and the line under it. */
  takeOver?(): { game: Game; status: string } | undefined;
  /** Offered each point picked while the tab is open. Returns true to keep it from being played. */
  pick?(point: Point): boolean;
  /** Likewise offered each step by a key, a button or the wheel. Infinity goes to an end. */
  step?(by: number): boolean;
  /** Escape was pressed while it is open. */
  escape?(): void;
  /** The board is being left, or the position editor takes it over: end all work until `show`. */
  stop?(): void;
}

export type MakeTab = (host: TabHost) => Tab;
