// Enters an ended game against the computer in the user's record.

import type { Match } from "../../play/match";
import { firstVersionOf } from "../../store/ids";
import { type Outcome, type Result, record, withResult } from "../../store/things/record";
import type { Game, SessionView } from "../../wasm/play";
import { kindOf } from "../ladder/standing";
import { gameId } from "./keeping";

/** The cell buffer's values. */
const CELLS = { black: 1, white: 2 };

export function resultOf(id: string, view: SessionView, game: Game, at: number): Result {
  const { ending, you, level, strength, helped, players } = view;
  let outcome: Outcome = "draw";
  if (ending?.winner) outcome = ending.winner === you ? "win" : "loss";
  const yours = CELLS[players.find(({ seat }) => seat === you)?.colour ?? "black"];
  const moves = game.cells().filter((cell) => cell === yours).length;
  const opponent = { level: level ?? 0, ...(strength !== null && { strength }) };
  return { id, at, ...opponent, kind: kindOf(game.options()), outcome, helped, moves };
}

/** Counting the same end again changes nothing. */
export function countResult({ view, game, over }: Match) {
  const id = over && view.level !== null && gameId();
  if (!id) return;
  const result = resultOf(firstVersionOf(id), view, game, Date.now());
  record.update((before) => withResult(before, result));
}
