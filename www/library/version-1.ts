// What the first release kept of a game in progress, under `game:<id>`.
import { Game, type Score, type Seat, Session, type Terms } from "../wasm/slim";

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
export function sessionOfVersion1(id: string, data: object): Session {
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
