// Keeps the Play screen's match in the library, and follows what Study and other tabs do to it.
import { batch, type Signal, signal } from "@preact/signals";
import { keysUnder } from "../../lib/store";
import { lineOf } from "../../library/backup-file";
import { desk, sessionOf, viewOf } from "../../library/desk";
import { showNotKept } from "../../library/not-kept";
import { type Place, TabMemory } from "../../library/place";
import type { State } from "../../library/played";
import { isInProgress, Playing } from "../../library/playing";
import { nextRevision, PLAY, randomId } from "../../library/revision";
import { takeInVersion1 } from "../../library/version-1";
import { lang, words } from "../../locales/text";
import { Match, type Referee } from "../../play/match";
import { notify } from "../../ui/notice";
import { Session } from "../../wasm/play";
import { describeMatch } from "./describe";

const t = words("keeping");
const RETRY_MS = 4000;

/** The game on the board. It is set by `startKeeping`, before anything is drawn. */
export const match = signal() as Signal<Match>;

const playing = new Playing(desk, new TabMemory("wuziqi:tab-game"));
let place: Place;
/** The match's save when it was last in step with its place. */
let kept = "";
let stopListening = () => {};
let retryTimer: ReturnType<typeof setTimeout> | undefined;

const library = () => import("../../library/client");
const host = {
  get lang() {
    return lang.peek();
  },
  notify,
};

/** Shows the game that this tab had before a reload, or the latest of all, or a fresh one. */
export function startKeeping(fresh: () => Session) {
  const last = playing.last();
  if (last) show(last, new Match(sessionOf(last.played)));
  else begin(fresh());
  desk.listeners.add(() => {
    showTrouble();
    queueMicrotask(catchUp);
  });
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith("wuziqi:game:")) takeInVersion1(desk);
    catchUp();
  });
  showTrouble();
  if (keysUnder("journal:").length > 0 || playing.hasUnfiled) file();
}

/** The id of the game on the board. Another tab may fork it, by playing on in the same game. */
export function currentId(): string {
  return place.played.id;
}

/** The id by which other screens find the game on the board. An empty board has none. */
export function gameId(): string | undefined {
  const { unfinished, ending } = match.peek().view;
  if (!unfinished && !ending) return undefined;
  if (!desk.read(currentId())) desk.put(place.played);
  else if (!place.isOnDesk) save();
  return currentId();
}

/** Puts a new game on the board. The one that was there stays kept. */
export function begin(session: Referee) {
  const next = new Match(session);
  show(playing.begin(next.view, stateOf(next)), next);
  playing.tidy(currentId());
  if (next.over) file();
}

/** Puts a stored game on the board. Returns whether there is one with this id. */
export function resume(id: string): boolean {
  const played = desk.read(id);
  if (played && !(id === currentId() && place.isOnDesk)) {
    show(playing.resume(played), new Match(sessionOf(played)));
  }
  return played !== undefined;
}

/** A way back to the game on the board, even if storage has refused it. */
export function bookmark() {
  const { played } = place;
  return {
    id: played.id,
    inProgress: isInProgress(match.peek().view),
    isKept: () => !desk.unsaved.has(played.id),
    goBack: () => resume(desk.put(played)),
  };
}

export function findSession(id: string): Session | undefined {
  const played = desk.read(id);
  return played && sessionOf(played);
}

/** Stores what has happened to a game from `findSession` that is not on the board. */
export function updateSession(id: string, session: Referee) {
  const played = desk.read(id);
  if (!played) return;
  const rev = nextRevision(played.rev, PLAY + randomId());
  desk.put({ ...played, save: session.save(), rev, filed: false });
}

export interface GameInProgress {
  id: string;
  updated: number;
  session: Session;
}

/** The latest first. */
export function inProgress(): GameInProgress[] {
  const all = desk.list().filter((played) => isInProgress(viewOf(played)));
  return all.map((played) => ({ ...played, session: sessionOf(played) }));
}

/** Takes a game off the list of those in progress. Returns the function that puts it back. */
export function discard(id: string): () => void {
  const played = desk.read(id);
  if (!played) return () => {};
  desk.remove(id);
  library().then(({ discard }) => discard(host, played), console.warn);
  return () => {
    desk.put(played);
    library().then(({ bringBack }) => bringBack(host, [id]), console.warn);
  };
}

function stateOf(shown: Match): State {
  const { black, white } = describeMatch(shown);
  return { save: shown.session.save(), black, white };
}

/** The match that leaves is paused first, so that it is stored with its clock stopped. */
function show(next: Place, shown: Match) {
  batch(() => {
    match.peek()?.pause();
    stopListening();
    place = next;
    kept = shown.session.save();
    stopListening = shown.listen(save);
    match.value = shown;
  });
}

function save() {
  const state = stateOf(match.peek());
  if (state.save === kept && place.isOnDesk) return;
  kept = state.save;
  if (place.write(state)) notify(t("bothKept"));
  if (match.peek().over || desk.unsaved.size > 0) file();
}

/** A referee that is no plain session, such as a live game's, keeps itself up to date. */
function catchUp() {
  if (!(match.peek().session instanceof Session) || !place.catchUp()) return;
  const session = sessionOf(place.played);
  kept = session.save();
  match.peek().replace(session);
}

/** Brings My games up to date. With no connection and nothing cached, the desk still has it all. */
function file() {
  library()
    .then(({ fileAll }) => fileAll(host))
    .catch(console.warn);
}

function showTrouble() {
  const unsaved = [...desk.unsaved.values()];
  const lines = () => unsaved.map((played) => lineOf({ played }));
  showNotKept(lang.peek(), "desk", unsaved.length > 0 ? lines : undefined);
  clearTimeout(retryTimer);
  if (unsaved.length > 0) retryTimer = setTimeout(() => desk.retry(), RETRY_MS);
}
