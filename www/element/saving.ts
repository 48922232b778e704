// The game of a board with `save`. Other pages never load this file, and so touch no storage.
import { hashOf } from "../store/ids";
import { parseObject, readText, writeText } from "../store/local";
import { embeddedGames, firstEmbeddedGames } from "../store/things/embed";
import { Game } from "../wasm/play";

export { openStore } from "../store/open";
export { savedResults } from "./saved-results";

/** The attributes that say which game a board starts from, and what it saves under. */
const NAMING = "save src game at moves black white turn size k rule opening".split(" ");

export interface SavedGame {
  /** The game to go on with. */
  game: Game;
  /** Tells whether the game will outlast the page. */
  write(game: Game): Promise<boolean>;
}

/** Tells apart the boards of one page that have the same name and the same start. */
function numberOf(element: Element): number {
  const isAlike = (other: Element) =>
    other.textContent === element.textContent &&
    NAMING.every((name) => other.getAttribute(name) === element.getAttribute(name));
  const boards = (element.getRootNode() as ParentNode).querySelectorAll(element.localName);
  return Math.max([...boards].filter(isAlike).indexOf(element), 0);
}

function latestUnder(prefix: string): string | undefined {
  const names = embeddedGames.names().filter((name) => name.startsWith(prefix));
  const games = names.flatMap((name) => embeddedGames.at(name).peek() ?? []);
  return games.sort((one, other) => other.updated - one.updated)[0]?.save;
}

/**
 * Each starting position has a game of its own, so a changed attribute wipes nothing. Two tabs
 * that play on from one game each keep theirs across a reload, and a new tab gets the latest.
 */
export function savedGame(element: Element, start: Game, startsAgain: boolean): SavedGame {
  const name = element.getAttribute("save") || location.pathname;
  const number = numberOf(element);
  const prefix = `${name}:${hashOf(start.save())}:${number}:`;
  const tabKey = `wuziqi:embed-game:${prefix}`;
  const keepInTab = (save: string) => writeText(tabKey, JSON.stringify({ save }), "sessionStorage");

  const first = number === 0 ? firstEmbeddedGames.at(name).peek() : undefined;
  const save =
    (startsAgain ? start.save() : undefined) ??
    parseObject<{ save: string }>(readText(tabKey, "sessionStorage"))?.save ??
    latestUnder(prefix) ??
    (first && Game.load(first.start).save() === start.save() ? first.game : start.save());
  keepInTab(save);
  return {
    game: Game.load(save),
    write(game) {
      const save = game.save();
      keepInTab(save);
      return embeddedGames.at(`${prefix}game`).set({ save, updated: Date.now() });
    },
  };
}
