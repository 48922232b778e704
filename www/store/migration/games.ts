// The games that earlier releases kept in localStorage: the first under `wuziqi:game:`, the second
// under `wuziqi:play:`. Each is removed from there once it is in the store.
import { Game, type Score, type Seat, Session, type Terms } from "../../wasm/play";
import { setAside, type Writing, write } from "../database";
import { factsOfMatch } from "../games/match-facts";
import { sessionOf } from "../games/played";
import { copyId, hashOf, newRevision } from "../ids";
import { keysUnder, parseObject, readText, writeText } from "../local";
import { tellUser } from "../news";
import { lastBoard } from "../things/device";
import type { Heading } from "../types";
import type { JournalEntry } from "../worker/migration";

const FIRST = "wuziqi:game:";
const SECOND = "wuziqi:play:";
const TAKEN = "wuziqi:taken-from-1";
const JOURNAL = "wuziqi:journal:";
const TOP_LEVEL = 7;

interface FirstMatch {
  game: string;
  opponent:
    | { kind: "human" }
    | { kind: "computer"; you: Seat; level: number }
    | { kind: "link"; you: Seat; shared: number };
  score: Score;
  updated: number;
}

interface SecondMatch {
  save: string;
  started: number;
  updated: number;
  black?: string;
  white?: string;
  /** Whether `wuziqi-library` has it, and says whether it is in the Bin or erased. */
  filed?: boolean;
}

interface Converted {
  heading: Heading;
  save: string;
}

/** The id of a game by link is its series, a dot, and its round. */
function fromFirst(id: string, { game, opponent, score, updated }: FirstMatch): SecondMatch {
  if (opponent.kind === "computer" && opponent.level > TOP_LEVEL) throw new Error("No such level.");
  const terms = { opponent, score } as Terms;
  if (opponent.kind === "link") {
    const [series = "", round] = id.split(".");
    // That release could not tell an invitation that was sent from one that was not.
    terms.opponent = { ...opponent, series, round: Number(round), shared: opponent.shared || null };
  }
  return { save: new Session(Game.load(game), terms).save(), started: updated, updated };
}

/** Nothing, if it is damaged. */
function convert(key: string): Converted | undefined {
  const id = key.slice(FIRST.length);
  try {
    const data = JSON.parse(readText(key) ?? "");
    const match: SecondMatch = key.startsWith(FIRST) ? fromFirst(id, data) : data;
    const { save, started: added, updated, black = "", white = "" } = match;
    if (!Number.isFinite(added + updated)) return undefined;
    const session = sessionOf(match);
    const facts = { ...factsOfMatch(session.view()), ...(match.filed && { filed: false }) };
    session.free();
    return {
      heading: { ...facts, id, rev: newRevision(), added, updated, names: [black, white] },
      save,
    };
  } catch {
    return undefined;
  }
}

/** Whether one save starts with all the moves of another. */
function continues(save: string, start: string): boolean {
  const movesOf = (text: string) => `${Game.load(text).moves()} `.trimStart();
  try {
    return movesOf(save).startsWith(movesOf(start));
  } catch {
    return false;
  }
}

/**
 * How a game is to be stored, unless the store has all of it. Since it was first moved, a tab of
 * either release may have played on. If both have, both versions are kept.
 */
async function headingFor(writing: Writing, { heading, save }: Converted) {
  const stored = await writing.objectStore("games").get(heading.id);
  if (!stored) return heading;
  const storedSave = (await writing.objectStore("saves").get(heading.id)) ?? "";
  const isLater = heading.updated > stored.updated;
  if (!isLater && continues(storedSave, save)) return undefined;
  if (isLater && !stored.studied && continues(save, storedSave)) {
    const { card, prints, ...facts } = stored;
    return { ...facts, ...heading, filed: stored.filed || heading.filed };
  }
  return { ...heading, id: copyId(heading.id, hashOf(save)) };
}

export async function movePlayedGames() {
  const taken = parseObject(readText(TAKEN)) ?? {};
  const isTaken = (key: string) => {
    const updated = taken[key.slice(FIRST.length)];
    return updated !== undefined && updated === parseObject(readText(key))?.updated;
  };
  const keys = [...keysUnder(SECOND), ...keysUnder(FIRST).filter((key) => !isTaken(key))];
  const games = keys.map((key) => ({ key, game: convert(key) }));
  const latest = await write(async (writing) => {
    const [headings, saves] = [writing.objectStore("games"), writing.objectStore("saves")];
    let latest: Heading | undefined;
    for (const { key, game } of games) {
      if (!game) await setAside(writing, key, readText(key));
      const heading = game && (await headingFor(writing, game));
      if (!game || !heading) continue;
      await Promise.all([headings.put(heading), saves.put(game.save, heading.id)]);
      if (heading.updated > (latest?.updated ?? 0)) latest = heading;
    }
    return latest;
  });
  if (latest) lastBoard.set({ id: latest.id });
  if (games.some(({ game }) => !game)) tellUser({ kind: "damaged" });
  for (const key of [...keysUnder(FIRST), ...keys, TAKEN]) writeText(key, null);
}

/** Has the worker move My games, and the edits of Study that had not reached it. */
export async function moveLibrary() {
  const { ask } = await import("../games/client");
  const keys = keysUnder(JOURNAL);
  const journal = keys.map((key) => parseObject<JournalEntry>(readText(key)) ?? readText(key));
  const { damaged } = await ask("migrate", journal as JournalEntry[]);
  for (const key of keys) writeText(key, null);
  if (damaged > 0) tellUser({ kind: "damaged" });
}
