// A key moment in words and marks.

import type { Goal, Moment, Slip } from "../../engine/coach-results";
import { reviewText as t } from "../../locales/text";
import type { Finding } from "../../play/attempt/examiner";
import type { Words } from "../../play/attempt/words";
import type { ShownLine } from "../../play/shown-line";
import { type Colour, type Overlay, opposite, type Point, samePoint } from "../../view/scene";

/** What stands in for a name that counts stones, where it is not five that win. */
const FOR_ANY_ROW: Partial<Record<Slip, Slip>> = {
  "missed-five": "missed-win",
  "missed-open-four": "missed-win",
  "missed-three": "allowed-attack",
};

export function slipOf(words: Words, { slip }: Moment): Slip {
  return words.fiveInARow ? slip : (FOR_ANY_ROW[slip] ?? slip);
}

export function slipName(words: Words, moment: Moment): string {
  return t(words.lang, slipOf(words, moment));
}

/** The side that plays first in the moment's line. */
export function winnerOf({ kind, side }: Moment): Colour {
  return kind === "missed-win" ? side : opposite(side);
}

export function goalOf({ kind, moves }: Moment): Goal {
  if (kind === "missed-win") return "win";
  return moves ? "defend" : "improve";
}

/** What the review has said of a move, where a second estimate might contradict it. */
export function earlierFinding(moment: Moment, point: Point): Finding | undefined {
  if (goalOf(moment) !== "improve") return undefined;
  const { played, line } = moment;
  if (samePoint(point, played)) return { ruling: "inferior", proven: false, line };
  const isBetter = moment.better.some((better) => samePoint(better, point));
  return isBetter ? { ruling: "solved", proven: false, line: [] } : undefined;
}

export function certainty({ proven, moves }: Moment) {
  return proven ? "proven" : moves === null ? "estimate" : "halfProven";
}

/** What went wrong, with nothing of the answer in it. */
export function sentence(words: Words, moment: Moment, you?: Colour): string {
  const { side, moves } = moment;
  const values = { moves: moves ?? 0, side: words.side(side), other: words.side(opposite(side)) };
  return t(words.lang, `${slipOf(words, moment)}-${side === you ? "you" : "side"}`, values);
}

export function remedy(words: Words, { kind, cause, proven, better }: Moment): string {
  const holds = cause?.kind === "row" || (proven && cause?.kind !== "foul");
  const key = kind === "missed-win" ? "wins" : holds ? "holds" : "seemsBetter";
  return t(words.lang, key, { better: words.any(better) });
}

/** The meaning of the term that the sentence uses, if it uses one. */
export function glossary(words: Words, moment: Moment): string {
  const slip = slipOf(words, moment);
  const hasTerm = slip === "missed-three" || slip === "missed-open-four";
  return hasTerm ? t(words.lang, `${slip}-means`) : "";
}

function idea(words: Words, { cause, moves }: Moment) {
  if (cause?.kind === "foul") return "foul-means";
  if (cause?.kind === "row" && words.fiveInARow) return cause.of.kind;
  if (cause?.kind === "fork" && words.fiveInARow) return cause.of;
  return moves !== null && moves > 1 && "forcing";
}

/** What Show why says under the numbered line. */
export function reason(words: Words, moment: Moment, line: ShownLine): string {
  const { lang } = words;
  const { moves, kind } = moment;
  const values = { winner: words.side(winnerOf(moment)) };
  const key = idea(words, moment);
  return words.sentences(
    key && t(lang, key, values),
    line.note(words.options, words.height),
    moment.line.length > 0 && t(lang, moves === null ? "expected" : "follow", values),
    kind !== "missed-win" && t(lang, "rings"),
  );
}

/** All that Show why draws, but for the numbered stones. */
export function reasonOverlay({ lang }: Words, { kind, cause, better }: Moment): Overlay {
  const label = t(lang, "better");
  const isMissed = kind === "missed-win";
  const rings = isMissed ? [] : better;
  return {
    lines:
      cause?.kind === "row" ? [{ points: cause.of.stones, tone: isMissed ? "good" : "bad" }] : [],
    marks: rings.map((point) => ({ ...point, shape: "ring", tone: "good", label })),
  };
}
