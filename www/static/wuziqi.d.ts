/** Importing this module registers `<wuziqi-board>`. It exports only types. */

export type PlayResult =
  | "played"
  | "occupied"
  | "off-board"
  | "forbidden"
  | "game-over"
  | "unreadable"
  | "not-your-turn"
  | "not-allowed"
  | "must-choose"
  /** These three come only with the attribute `opening`. */
  | "outside-zone"
  | "symmetric"
  | "not-offered";

export interface WuziqiBoard {
  /** Resolves when a move can be played. Rejects if the board shows an error instead. */
  readonly ready: Promise<void>;
  /** The current line, as in "h8 i9". Setting it starts again from those moves. */
  moves: string;
  /** Plays a point such as "h8", or "pass". Anything but "played" changes nothing.
   * The attribute `you` binds only the reader, so this moves either colour. */
  play(move: string): PlayResult;
  /** Against the computer, goes back to the player's own turn. False if there is no move. */
  undo(): boolean;
  redo(): boolean;
  /** Returns to the starting position. */
  reset(): void;
}

export interface WuziqiBoardEventMap {
  move: CustomEvent<{ move: string; colour: "black" | "white" }>;
  end: CustomEvent<{ result: "black" | "white" | "draw" }>;
  /** After any change of the position, undo, redo and reset included. */
  change: CustomEvent<{ moves: string }>;
  solved: CustomEvent<{ moves: string }>;
  error: CustomEvent<{ code: string; message: string; attribute?: string }>;
}

interface Listening {
  addEventListener<Type extends keyof WuziqiBoardEventMap>(
    type: Type,
    listener: (event: WuziqiBoardEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

export type WuziqiBoardElement = WuziqiBoard & Listening & HTMLElement;

declare global {
  interface HTMLElementTagNameMap {
    "wuziqi-board": WuziqiBoardElement;
  }
}
