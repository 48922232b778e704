// An embed's game in localStorage, for authors who ask for that with the `save` attribute.
import { store } from "../lib/store";
import { Desk } from "../library/desk";
import { Place, TabMemory } from "../library/place";
import type { Played } from "../library/played";
import { FILE, FIRST_RELEASE, hashOf } from "../library/revision";
import { Game, Session } from "../wasm/play";

/** The attributes that say which game a board starts from, and what it saves under. */
const NAMING = "save src game at moves black white turn size k rule opening".split(" ");

/** Tells apart the boards of one page that have the same name and the same start. */
function numberOf(element: Element): number {
  const isAlike = (other: Element) =>
    other.textContent === element.textContent &&
    NAMING.every((name) => other.getAttribute(name) === element.getAttribute(name));
  const boards = (element.getRootNode() as ParentNode).querySelectorAll(element.localName);
  return Math.max([...boards].filter(isAlike).indexOf(element), 0);
}

function saveOf(game: Game): string {
  return new Session(game, { opponent: { kind: "human" } }).save();
}

/** The first release kept one game for each name. It is left in place. */
function fromVersion1(name: string, start: string): string | undefined {
  const found = store(`embed:${name}`, 1, (data) => ({
    start: Game.load(`${data.start}`).save(),
    save: saveOf(Game.load(`${data.game}`)),
  })).read();
  return found?.start === start ? found.save : undefined;
}

/**
 * Each starting position has a game of its own, so a changed attribute wipes nothing. Two tabs
 * that play on from one game each keep theirs, and a new tab gets the latest.
 */
export function savedGame(element: Element, start: string) {
  const name = element.getAttribute("save") || location.pathname;
  const key = `embed-game:${name}:${hashOf(start)}:${numberOf(element)}:`;
  const desk = new Desk(key);
  const memory = new TabMemory(`wuziqi:${key}`);

  const old = numberOf(element) === 0 && fromVersion1(name, start);
  const fresh = (save: string, writer: string): Played => {
    const now = Date.now();
    return { id: "game", save, rev: { [writer]: 1 }, started: now, updated: now };
  };
  const taken = store(`${key.slice(0, -1)}-from-1`, 1, (data) => data);
  if (old && taken.read()?.hash !== hashOf(old)) {
    const id = desk.put(fresh(old, FIRST_RELEASE + hashOf(old)));
    if (!desk.unsaved.has(id)) taken.write({ hash: hashOf(old) });
  }
  const found = memory.read() ?? desk.list()[0];
  const place = new Place(desk, memory, found ?? fresh(saveOf(Game.load(start)), FILE));
  return {
    read: () => found && Game.load(found.save),
    /** Returns whether the game is safe. */
    write(game: Game): boolean {
      const save = saveOf(game);
      if (save !== place.played.save) place.write({ save });
      else if (!desk.read(place.played.id)) desk.put(place.played);
      return desk.unsaved.size === 0;
    },
  };
}
