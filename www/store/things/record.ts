// The results of the games against the computer, from which the ladder and the rating follow.
import type { MatchResult } from "../../wasm/play";
import { type Data, declare } from "../registry";

export interface Result extends MatchResult {
  /** The game's id. */
  id: string;
  /** When it ended, in milliseconds since 1970. */
  at: number;
}

export interface PlayRecord {
  /** The earliest first. */
  results: Result[];
}

function isResult(value: Partial<Result> | null): value is Result {
  const { id, at, level, strength = 0, kind, outcome, helped, moves } = value ?? {};
  const isUpTo = (most: number, count = -1) =>
    Number.isInteger(count) && count >= 0 && count <= most;
  return (
    [id, kind].every((text) => typeof text === "string") &&
    Number.isInteger(at) &&
    isUpTo(0xff, level) &&
    [strength, moves].every((count) => isUpTo(0xffff, count)) &&
    typeof helped === "boolean" &&
    ["win", "loss", "draw"].includes(`${outcome}`)
  );
}

export function parseRecord({ results }: Data): PlayRecord {
  if (!Array.isArray(results) || !results.every(isResult)) throw new Error("This is no record.");
  return { results };
}

/**
 * A game counts as it first ended. If that end is taken back and the game is then won, the win is
 * added, as a helped one.
 */
export function withResult({ results }: PlayRecord, result: Result): PlayRecord {
  const earlier = results.filter(({ id }) => id === result.id);
  if (earlier.length === 0) return { results: [...results, result] };
  const isFirstWin = result.outcome === "win" && earlier.every(({ outcome }) => outcome !== "win");
  return { results: isFirstWin ? [...results, { ...result, helped: true }] : results };
}

/** Every game of either record, once. */
export function mergeRecords(one: PlayRecord, other: PlayRecord): PlayRecord {
  const byGame = new Map<string, PlayRecord>();
  for (const result of [...one.results, ...other.results].sort(byTime)) {
    byGame.set(result.id, withResult(byGame.get(result.id) ?? { results: [] }, result));
  }
  return { results: [...byGame.values()].flatMap(({ results }) => results).sort(byTime) };
}

function byTime(a: Result, b: Result): number {
  return a.at - b.at;
}

export const record = declare<PlayRecord>({
  key: "record",
  version: 1,
  initial: { results: [] },
  parse: parseRecord,
  merge: mergeRecords,
});
