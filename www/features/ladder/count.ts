// Enters an ended game in the record, and says what comes next.
import { type Outcome, type Result, recordStore, withResult } from "../../library/record";
import { ladderText as t } from "../../locales/text";
import { TOP_LEVEL } from "../../play/computer";
import type { NextStep, PlayHost } from "../../play/host";
import { levelName } from "../../play/levels";
import type { Game, SessionView } from "../../wasm/play";
import { kindOf, stepDown } from "./standing";

/** The cell buffer's values. */
const CELLS = { black: 1, white: 2 };

export function resultOf(id: string, view: SessionView, game: Game, at: number): Result {
  const { ending, you, level, helped, players } = view;
  let outcome: Outcome = "draw";
  if (ending?.winner) outcome = ending.winner === you ? "win" : "loss";
  const yours = CELLS[players.find(({ seat }) => seat === you)?.colour ?? "black"];
  const moves = game.cells().filter((cell) => cell === yours).length;
  return { id, at, level: level ?? 0, kind: kindOf(game.options()), outcome, helped, moves };
}

/** Counting the same end again changes nothing. After most losses, the next step is the coach's. */
export function countGame(
  host: PlayHost,
  id: string,
  view: SessionView,
  game: Game,
): NextStep | undefined {
  const result = resultOf(id, view, game, Date.now());
  recordStore.update((record) => withResult(record ?? { results: [] }, result));
  const results = recordStore.read()?.results ?? [];
  const { lang } = host;
  const { level, outcome, moves } = result;
  const tryLevel = (next: number) => ({
    label: t(lang, "tryLevel", { level: levelName(lang, next) }),
    run: () => host.playAgain(next),
  });
  const values = { level: levelName(lang, level), count: moves };

  if (outcome === "win") {
    const text = t(lang, result.helped ? "beatHelped" : "beat", values);
    if (level < TOP_LEVEL) return { text, ...tryLevel(level + 1) };
    return { text, label: t(lang, "seeLadder"), run: () => host.open("ladder") };
  }
  const easier = results.at(-1)?.id === id ? stepDown(results) : undefined;
  if (easier === undefined) return undefined;
  return { text: t(lang, "keepsWinning", values), ...tryLevel(easier) };
}
