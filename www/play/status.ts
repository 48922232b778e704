// The one line that says what to do next.

import { playText as t, boardText as viewText } from "../locales/text";
import { sideName } from "../view/names";
import { type Point, pointName, type ViewOptions } from "../view/scene";
import type { Game, Seat } from "../wasm/slim";
import type { Match, Opponent, Remark } from "./match";

export type Refusal =
  | "occupied"
  | "off-board"
  | "forbidden"
  | "game-over"
  | "must-choose"
  | "not-allowed"
  | "not-your-turn";

export function nameOf(point: Point, game: Pick<Game, "options">, options: ViewOptions): string {
  return pointName(point, game.options().height, options.labels);
}

/** The seat that has won, if any has. */
export function winningSeat(game: Game): Seat | undefined {
  const { result } = game.status();
  if (!result || result === "draw") return undefined;
  // Three in a row can be made before Swap2 has given out the colours.
  return game.details()[result] ?? (result === "black" ? "first" : "second");
}

/** Who won and how, or "" while the game goes on. */
export function resultText(game: Game, options: ViewOptions, opponent?: Opponent): string {
  const { lang, look } = options;
  const { result } = game.status();
  const { ending, foul } = game.details();
  if (!result) return "";
  if (result === "draw") return t(lang, ending === "passes" ? "drawPasses" : "drawFull");
  let text = t(lang, "sideWins", { side: sideName(lang, result, look) });
  if (opponent && opponent.kind !== "human") {
    const other = opponent.kind === "computer" ? "computerWins" : "friendWins";
    text = t(lang, winningSeat(game) === opponent.you ? "youWin" : other);
  }
  return foul ? t(lang, "byFoul", { result: text, foul: viewText(lang, foul.kind) }) : text;
}

function turnText({ game, opponent, computer, yourTurn }: Match, options: ViewOptions): string {
  const { lang, look } = options;
  const { phase, toPlace, seat, step } = game.details();
  if (!yourTurn && opponent.kind === "link") {
    return t(lang, step > opponent.shared ? "sendNow" : "awaitFriend");
  }
  if (computer.state === "failed") return t(lang, "engineFailed", { reason: computer.failure });
  if (!yourTurn) return t(lang, computer.state === "idle" ? "paused" : "thinking");
  if (phase !== "play") {
    const task = t(lang, phase, { count: toPlace });
    return opponent.kind === "human" ? t(lang, "named", { player: t(lang, seat), task }) : task;
  }
  const side = sideName(lang, game.status().turn, look);
  if (opponent.kind === "human") return t(lang, "toMove", { side });
  // Whoever did not pick a colour needs telling which is theirs.
  const nameSide = opponent.kind === "link" || game.options().swap2;
  return t(lang, nameSide ? "yourMoveAs" : "yourMove", { side });
}

export function statusText(match: Match, options: ViewOptions): string {
  const { game, opponent, remark, computer } = match;
  if (remark && computer.state !== "failed") return remark.text(options);
  const { lang, look } = options;
  if (match.over) {
    const result = resultText(game, options, opponent);
    const unsent = opponent.kind === "link" && game.details().step > opponent.shared;
    return unsent ? `${result} · ${t(lang, "sendNow")}` : result;
  }
  if (!game.details().passed) return turnText(match, options);
  const side = sideName(lang, game.status().turn === "black" ? "white" : "black", look);
  return `${t(lang, "passed", { side })} ${turnText(match, options)}`;
}

export function refusalRemark(
  { game, opponent }: { game: Game; opponent?: Opponent },
  refusal: Refusal,
  point: Point | null,
): Remark {
  const foul = point && game.foulAt(point.x, point.y);
  return {
    tone: refusal === "game-over" ? undefined : "bad",
    overlay: { lines: foul?.lines.map((points) => ({ points, tone: "bad" })) },
    text: (options) =>
      t(options.lang, refusal, {
        point: point ? nameOf(point, game, options) : "",
        foul: foul ? viewText(options.lang, foul.kind) : "",
        result: resultText(game, options, opponent),
      }),
  };
}
