// What the element offers its modes, and what it asks of them.
import type { MaybeAction } from "../ui/button";
import type { BoardView } from "../view/board-view";
import type { Colour, Point, Scene } from "../view/scene";
import type { Game } from "../wasm/play";

export interface Stage {
  /** `view.options.lang` is the board's language. Picked points reach the mode's `play`. */
  readonly view: BoardView;
  /** Draws a scene, numbered as the author has asked. */
  show(scene: Scene): void;
  /** Sets the status line and the buttons under the board. */
  present(status: string, actions: MaybeAction[]): void;
  /** Tells a screen reader something that is otherwise only drawn. */
  announce(text: string): void;
  emit(type: "move" | "end" | "solved" | "error", detail: object): void;
}

/** What a replay says of a position, in a panel whose size never changes. */
export interface Commentary {
  title: string;
  comment: string;
  /** The variations. */
  choices: MaybeAction[];
}

/** Where the reader is in a set of puzzles. */
export interface Progress {
  text: string;
  solved: number;
  count: number;
  actions: MaybeAction[];
}

/** The stage of a board on an author's page. */
export interface EmbedStage extends Stage {
  /** The move that the author wants numbered 1, or 0 for no numbers. */
  readonly numbers: number | undefined;
  /** Whether `you` lets the reader move now. */
  isReadersTurn(): boolean;
  /** A mode that calls one of these does so at every `render`. */
  comment(commentary: Commentary): void;
  showProgress(progress: Progress): void;
  /** Something for the author, in small print under the buttons. Shown by the next `present`. */
  remark: string;
  /** Replaces the board with a message for the page's author, and fires `error`. */
  fail(code: string, message: string, attribute?: string): void;
}

export interface Mode {
  /** The game on show, whose line the `moves` property gives. */
  readonly game: Pick<Game, "movesAfterSetup" | "parseTyped" | "cells" | "status">;
  /** Null is a pass. Returns "played", or the reason why not. */
  play(point: Point | null): string;
  /** For points from the user, where they are treated differently from `play`. */
  pick?(point: Point): void;
  /** A key that the board itself did not use. Returns whether the mode did. */
  key?(key: string): boolean;
  undo(): boolean;
  redo(): boolean;
  reset(): void;
  /** Whether the player of a colour is to act, if that is more than whose stone comes next. */
  isTurnOf?(colour: Colour): boolean;
  /** Takes in a change of `opponent`, `level` or `you`. */
  adjust?(): void;
  /** Shows the scene, status and buttons. It runs again when a signal that it reads changes. */
  render(): void;
  /** The element has entered the document. Comes first after the first `render`. */
  resume?(): void;
  /** The element has left the document, or the mode is being dropped: stop all work. */
  pause?(): void;
  /** Follows the last `pause`. From then on the stage belongs to another mode. */
  dispose?(): void;
}
