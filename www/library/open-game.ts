// How a screen gets a kept game.
import { connect, type LibraryHost, linkOf } from "./client";
import type { OpenGame } from "./studied";

export type { OpenGame };

/**
 * The tab's one live copy of a game of the desk or of My games. A save alone finds the copy that
 * has her notes, and neither gives an empty board. Nothing is stored before the first edit.
 */
export function openGame(host: LibraryHost, source: { id?: string; save?: string }) {
  return linkOf(host).open(source);
}

/** Puts a new game in My games, and gives its id. */
export function keepGame(host: LibraryHost, save: string): Promise<string> {
  return connect(host)("keep", save);
}
