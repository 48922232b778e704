// What the first release kept of a game in progress, under `game:<id>`.
import { keysUnder, store } from "../lib/store";
import { Game, type Score, type Seat, Session, type Terms } from "../wasm/play";
import type { Desk } from "./desk";
import { FIRST_RELEASE } from "./revision";

const PREFIX = "game:";
const TOP_LEVEL = 7;

interface StoredMatch {
  game: string;
  opponent:
    | { kind: "human" }
    | { kind: "computer"; you: Seat; level: number }
    | { kind: "link"; you: Seat; shared: number };
  score: Score;
}

/** Throws if it is damaged. The id of a game by link is its series, a dot, and its round. */
function sessionOfVersion1(id: string, data: object): Session {
  const { game, opponent, score } = data as StoredMatch;
  if (opponent.kind === "computer" && opponent.level > TOP_LEVEL) throw new Error("No such level.");
  const terms = { opponent, score } as Terms;
  if (opponent.kind === "link") {
    const [series = "", round] = id.split(".");
    // That release could not tell an invitation that was sent from one that was not.
    terms.opponent = { ...opponent, series, round: Number(round), shared: opponent.shared || null };
  }
  return new Session(Game.load(game), terms);
}

/**
 * Copies to the desk what that release has stored since the last look. It is left in place, as a
 * tab of that release may still be open, and may go on writing.
 */
export function takeInVersion1(desk: Desk) {
  const seen = store("taken-from-1", 1, (data) => data);
  const taken = seen.read() ?? {};
  for (const key of keysUnder(PREFIX)) {
    const id = key.slice(PREFIX.length);
    const convert = (data: Record<string, unknown>) => {
      if (!Number.isInteger(data.updated)) throw new Error("No time.");
      return { save: sessionOfVersion1(id, data).save(), updated: data.updated as number };
    };
    const found = store(key, 1, convert).read();
    if (!found || taken[id] === found.updated) continue;
    const rev = { [FIRST_RELEASE]: found.updated };
    const keptAs = desk.put({ ...found, id, rev, started: found.updated });
    if (desk.unsaved.has(keptAs)) continue;
    taken[id] = found.updated;
    seen.write(taken);
  }
}
