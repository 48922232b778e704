// Keeps the Play screen's match in the store, and follows what Study and other tabs do to it.
import { batch, effect, type Signal, signal, untracked } from "@preact/signals";
import { using } from "../../lib/using";
import { Match, type Referee } from "../../play/match";
import { unwrittenChanges } from "../../store/games/changes";
import { isInProgress } from "../../store/games/match-facts";
import {
  changeFacts,
  findPlayed,
  gamesInProgress,
  type Played,
  sessionOf,
  storePlayed,
} from "../../store/games/played";
import { hashOf, randomId } from "../../store/ids";
import { type News, onNews, tellUser } from "../../store/news";
import { isNotSaving } from "../../store/outbox";
import { lastBoardIds, rememberBoard } from "../../store/start";
import type { Facts } from "../../store/types";
import { Session } from "../../wasm/play";
import { describeMatch } from "./describe";

export { removeFromProgress as discard } from "../../store/games/played";

/** The game on the board. It is set by `startKeeping`, before anything is drawn. */
export const match = signal() as Signal<Match>;

/** What this tab last read or wrote of it. */
const played = signal() as Signal<Played>;
/** The match's save at that time. */
let kept = "";
let stopListening = () => {};

/** Shows the game that this tab had before a reload, or the latest of all, or a fresh one. */
export function startKeeping(fresh: () => Session) {
  const last = lastBoardIds().map(findPlayed).find(Boolean) ?? gamesInProgress.value[0];
  if (last) show(last, new Match(sessionOf(last)));
  else begin(fresh());
  onNews(noteSecondVersion);
  effect(() => {
    const latest = findPlayed(played.value.id);
    untracked(() => follow(latest, false));
  });
  addEventListener("focus", () => follow(findPlayed(currentId()), true));
}

/** The id of the game on the board. It changes if another tab has moved at the same time. */
export function currentId(): string {
  return played.peek().id;
}

/** The id by which other screens find the game on the board. An empty board has none. */
export function gameId(): string | undefined {
  const { unfinished, ending } = match.peek().view;
  if (!unfinished && !ending) return undefined;
  if (!findPlayed(currentId())) store();
  return currentId();
}

/** Puts a new game on the board. The one that was there stays kept. */
export function begin(session: Referee) {
  const next = new Match(session);
  const { sharedId, unfinished } = next.view;
  const save = session.save();
  batch(() => {
    leave();
    // A link that is opened again finds its game, unless that has been played on.
    const isSame = (other: Played) => unfinished && other.save === save;
    const known = sharedId ? findPlayed(sharedId) : gamesInProgress.peek().find(isSame);
    const origin = next.over && !sharedId ? hashOf(save) : undefined;
    const facts = { names: namesOf(next), origin };
    const before = known ?? { id: sharedId ?? randomId() };
    const isStored = known?.save === save && known.inProgress;
    show(isStored ? known : keep(before, next, save, facts), next);
  });
}

/** Puts a stored game on the board. Returns whether there is one with this id. */
export function resume(id: string): boolean {
  const found = findPlayed(id);
  if (!found || (id === currentId() && found.rev === played.peek().rev)) return Boolean(found);
  batch(() => {
    leave();
    show(found, new Match(sessionOf(found)));
    changeFacts(id, { updated: Date.now() });
  });
  return true;
}

/** A way back to the game on the board, even if storage has refused it. */
export function bookmark() {
  const id = currentId();
  return {
    id,
    inProgress: isInProgress(match.peek().view),
    isKept: () => !(isNotSaving.peek() && unwrittenChanges(id).length > 0),
    goBack: () => resume(id),
  };
}

export function findSession(id: string): Session | undefined {
  const found = findPlayed(id);
  return found && sessionOf(found);
}

/** Stores what has happened to a game that is not on the board. */
export function updateSession(id: string, session: Referee) {
  const found = findPlayed(id);
  const save = session.save();
  if (found?.save === save) return;
  const names = found?.names ?? namesOf(new Match(session));
  keep(found ?? { id }, { session, view: session.view() }, save, { names });
}

export interface GameInProgress {
  id: string;
  updated: number;
  session: Session;
}

/** The latest first. */
export function inProgress(): GameInProgress[] {
  return gamesInProgress.peek().map((game) => ({ ...game, session: sessionOf(game) }));
}

const isLive = (session: Referee) => session.terms().opponent.kind === "live";

/** A live game's end is final, so its record is then the user's, to edit or to delete. */
function keep(
  before: Pick<Played, "id">,
  { session, view }: Pick<Match, "session" | "view">,
  save: string,
  facts: Partial<Facts>,
): Played {
  const stored = isLive(session) ? findPlayed(before.id) : undefined;
  if (stored && using(sessionOf(stored), (it) => isLive(it) && it.view().ending)) return stored;
  return storePlayed(before, save, view, facts);
}

function namesOf(shown: Match): [string, string] {
  const { black = "", white = "" } = describeMatch(shown);
  return [black, white];
}

/** The match that leaves is paused first, so that it is stored with its clock stopped. */
function leave() {
  match.peek()?.pause();
  stopListening();
}

function show(next: Played, shown: Match) {
  kept = shown.session.save();
  stopListening = shown.listen(() => shown.session.save() !== kept && store());
  rememberBoard(next.id);
  batch(() => {
    played.value = next;
    match.value = shown;
  });
}

function store() {
  const shown = match.peek();
  kept = shown.session.save();
  batch(() => {
    const facts = { names: namesOf(shown), origin: "" };
    played.value = keep(played.peek(), shown, kept, facts);
  });
  rememberBoard(currentId());
}

function noteSecondVersion({ written = {} }: News) {
  const id = written[played.peek().rev];
  // A game with a friend stays where it is, and Study's version of it moves.
  if (!id || id === currentId() || match.peek().view.sharedId === currentId()) return;
  played.value = { ...played.peek(), id };
  rememberBoard(id);
  tellUser({ kind: "bothKept" });
}

/** A referee that is no plain session, such as a live game's, keeps itself up to date. */
function follow(latest: Played | undefined, isInFront: boolean) {
  const shown = match.peek();
  if (!latest || latest.rev === played.peek().rev || !(shown.session instanceof Session)) return;
  const session = sessionOf(latest);
  // The tab in which the user has moved asks the computer. Two answers would be two games.
  const isAnswered = session.view().awaits.kind === "computer" && !latest.studied;
  if (isAnswered && !isInFront) return session.free();
  kept = session.save();
  batch(() => {
    played.value = latest;
    shown.replace(session);
  });
}
