import { signal } from "@preact/signals";
import type { MaybeAction } from "../../ui/button";
import type { Seat } from "../../wasm/play";

/** What takes the place of the status line, and of the line under it. */
export interface Status {
  text?: string;
  detail?: string;
}

/** A word or two under a player's name, such as the state of their connection. */
export interface PlayerNote {
  text: string;
  class: string;
}

/** What a live game adds to the Play screen. Its methods are called while that renders. */
export interface Companion {
  status(): Status | undefined;
  /** Under the status line. */
  actions(): MaybeAction[];
  /** In the quiet row. */
  tools(): MaybeAction[];
  menu(): MaybeAction[];
  playerNote(seat: Seat): PlayerNote | undefined;
  /** Share was pressed. Returns true to claim that. */
  share(): boolean;
}

export const companion = signal<Companion | undefined>(undefined);
