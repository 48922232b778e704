// The games that earlier releases kept in localStorage: the first under `wuziqi:game:`, the second
// under `wuziqi:play:`. Each is removed from there once it is in the store.
import { Game, type Score, type Seat, Session, type Terms } from "../../wasm/play";
import { setAside, write } from "../database";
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
function convert(key: string): { heading: Heading; save: string } | undefined {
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
      const stored = game && (await headings.get(game.heading.id));
      if (!game || (stored && stored.updated >= game.heading.updated)) continue;
      // A tab of the earlier release has played on since the game was moved.
      const id = stored ? copyId(stored.id, hashOf(game.save)) : game.heading.id;
      await Promise.all([headings.put({ ...game.heading, id }), saves.put(game.save, id)]);
      if (game.heading.updated > (latest?.updated ?? 0)) latest = { ...game.heading, id };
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
