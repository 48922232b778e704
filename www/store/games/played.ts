// The games that Play can put on its board at once, with no worker: those in progress, and those
// that have been on this tab's board.
import { computed, signal } from "@preact/signals";
import { Session, type SessionView } from "../../wasm/play";
import { type Reading, read, refused } from "../database";
import { onNews } from "../news";
import type { Facts } from "../types";
import { changeGame, unwrittenChanges } from "./changes";
import { factsOfMatch } from "./match-facts";

export interface Played extends Facts {
  id: string;
  rev: string;
  /** A session's save, which also opens as a game. */
  save: string;
}

const known = signal<ReadonlyMap<string, Played>>(new Map());
const playable = new WeakMap<Played, boolean>();

export function sessionOf({ save }: Pick<Played, "save">): Session {
  const session = Session.load(save);
  if (!session) throw new Error("The save holds no match.");
  return session;
}

/** Study may have deleted the moves that were played, and a later release's save may not open. */
function isPlayable(played: Played): boolean {
  try {
    if (playable.has(played)) return playable.get(played) === true;
    sessionOf(played).free();
    playable.set(played, true);
  } catch {
    playable.set(played, false);
  }
  return playable.get(played) === true;
}

/** The latest first. */
export const gamesInProgress = computed(() =>
  [...known.value.values()]
    .filter((played) => played.inProgress && isPlayable(played))
    .sort((a, b) => b.updated - a.updated),
);

export function findPlayed(id: string): Played | undefined {
  const played = known.value.get(id);
  return played && isPlayable(played) ? played : undefined;
}

/** Stores a match's new state. `before` is what this tab last read or wrote of it. */
export function storePlayed(
  before: Pick<Played, "id"> & Partial<Played>,
  save: string,
  view: SessionView,
  more: Partial<Facts> = {},
): Played {
  const { id, added = Date.now() } = before;
  const now = { added, updated: Date.now(), studied: false, deleted: 0 };
  const facts = { ...now, ...factsOfMatch(view), ...more };
  const { rev } = changeGame(id, { facts, save, isShared: view.sharedId === id }, before.rev);
  const played = { ...before, ...facts, rev, save };
  playable.set(played, true);
  remember([[id, played]]);
  return played;
}

export function changeFacts(id: string, facts: Partial<Facts>) {
  const played = known.peek().get(id);
  changeGame(id, { facts });
  if (played) remember([[id, { ...played, ...facts }]]);
}

/** A game that is not in My games goes into the Bin. Returns the function that puts it back. */
export function removeFromProgress(id: string): () => void {
  const { filed, deleted = 0 } = known.peek().get(id) ?? {};
  changeFacts(id, { inProgress: 0, deleted: filed ? deleted : Date.now() });
  return () => changeFacts(id, { inProgress: 1, deleted });
}

function remember(changes: [string, Played | undefined][]) {
  const next = new Map(known.peek());
  for (const [id, played] of changes) {
    if (played) next.set(id, played);
    else next.delete(id);
  }
  known.value = next;
}

/** A change that is still on its way is later than what is stored. */
function takeIn(found: [string, Played | undefined][]) {
  const withUnwritten = ([id, stored]: (typeof found)[number]): (typeof found)[number] => {
    let played = stored;
    for (const { facts, save, rev } of unwrittenChanges(id)) {
      if (save !== undefined) played = { added: 0, updated: 0, ...played, ...facts, id, save, rev };
      else if (played) played = { ...played, ...facts };
    }
    return [id, played];
  };
  if (found.length > 0) remember(found.map(withUnwritten));
}

async function readPlayed(reading: Reading, id: string): Promise<[string, Played | undefined]> {
  const heading = await reading.objectStore("games").get(id);
  const save = heading?.names && (await reading.objectStore("saves").get(id));
  return [id, heading && save ? { ...heading, save } : undefined];
}

async function readSome(choose: (inProgress: string[]) => string[]) {
  const found = await read(async (reading) => {
    const ids = choose(await reading.objectStore("games").index("inProgress").getAllKeys(1));
    return Promise.all([...new Set(ids)].map((id) => readPlayed(reading, id)));
  });
  takeIn(found);
}

/** Loads the games in progress, and these others. */
export async function loadPlayed(ids: string[]) {
  const waiting = unwrittenChanges().flatMap(({ key, facts }) => (facts.names ? key : []));
  takeIn(waiting.map((id) => [id, undefined]));
  await readSome((inProgress) => [...inProgress, ...ids]);
}

onNews(({ games = [], written = {} }) => {
  if (games.length === 0) return;
  const revs = new Set(games.map((id) => known.peek().get(id)?.rev));
  const ownCopies = Object.keys(written).flatMap((rev) => (revs.has(rev) ? `${written[rev]}` : []));
  readSome((inProgress) => {
    const wanted = new Set([...inProgress, ...ownCopies]);
    return games.filter((id) => wanted.has(id) || known.peek().has(id));
  }).catch(refused);
});
