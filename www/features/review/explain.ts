// A key moment in words and marks.

import type { Goal, Judgement, Moment } from "../../engine/coach-results";
import { reviewText as t } from "../../locales/text";
import type { Words } from "../../play/attempt/words";
import { type Colour, type Overlay, opposite, type Point, samePoint } from "../../view/scene";

const isRow = (cause: Moment["cause"]) =>
  cause === "four" || cause === "open-four" || cause === "open-three";

/** The side that plays first in the moment's line. */
export function winnerOf({ kind, side }: Moment): Colour {
  return kind === "missed-win" ? side : opposite(side);
}

export function goalOf({ kind, moves }: Moment): Goal {
  if (kind === "missed-win") return "win";
  return moves === null ? "improve" : "defend";
}

/** What the review has said of a move, where a second estimate might contradict it. */
export function earlierJudgement(
  moment: Moment,
  played: Point | null,
  point: Point,
): Judgement | undefined {
  if (goalOf(moment) !== "improve") return undefined;
  const estimate = { proven: false, moves: null, foul: null };
  if (samePoint(point, played)) return { ...estimate, ruling: "inferior", line: moment.line };
  const isBetter = moment.better.some((better) => samePoint(better, point));
  return isBetter ? { ...estimate, ruling: "solved", line: [] } : undefined;
}

export function certainty({ proven, moves }: Moment) {
  return proven ? "proven" : moves === null ? "estimate" : "halfProven";
}

export function sentence(words: Words, moment: Moment, you?: Colour): string {
  const { lang } = words;
  const { move, side, kind, moves, cause } = moment;
  const values = {
    move,
    moves: moves ?? 0,
    who: side === you ? t(lang, "you") : words.side(side),
    other: words.side(opposite(side)),
    better: words.any(moment.better),
    row: isRow(cause) ? words.row(cause) : "",
  };
  if (kind === "missed-win") return t(lang, moves === 1 ? "missedNow" : "missed", values);
  const fault = () => {
    if (moves === null) return kind === "mistake" ? "mistake" : "probablyLost";
    if (cause === null) return "conceded";
    if (cause === "trap") return "trapped";
    if (cause === "foul") return "fouled";
    return isRow(cause) ? "unanswered" : "forked";
  };
  const remedy = isRow(cause) || (moment.proven && cause !== "foul") ? "holds" : "seemsBetter";
  return words.sentences(t(lang, fault(), values), t(lang, remedy, values));
}

/** The meaning of the term that the sentence uses, if it uses one. */
export function glossary(words: Words, { kind, cause }: Moment): string {
  const hasTerm =
    kind === "losing-move" && words.fiveInARow && (cause === "four" || cause === "open-three");
  return hasTerm ? t(words.lang, `${cause}-means`) : "";
}

/** What Show why says under the numbered line. */
export function reason(words: Words, moment: Moment): string {
  const { lang } = words;
  const { cause, moves, line, kind } = moment;
  const values = { winner: words.side(winnerOf(moment)), point: words.point(moment.points[0]) };
  const idea = cause && words.fiveInARow ? cause : moves !== null && moves > 1 && "forcing";
  return words.sentences(
    idea && t(lang, idea, values),
    line.length > 0 && t(lang, moves === null ? "expected" : "follow", values),
    kind !== "missed-win" && t(lang, "rings"),
  );
}

/** All that Show why draws, but for the numbered stones. */
export function reasonOverlay({ lang }: Words, moment: Moment): Overlay {
  const { kind, cause, points, better } = moment;
  const label = t(lang, "better");
  const rings = kind === "missed-win" ? [] : better;
  return {
    lines: isRow(cause) ? [{ points, tone: kind === "missed-win" ? "good" : "bad" }] : [],
    marks: rings.map((point) => ({ ...point, shape: "ring", tone: "good", label })),
  };
}
