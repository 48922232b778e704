// A key moment in words and marks.
import type { Goal, Moment, Slip } from "../../engine/coach-results";
import { words as wordsOf } from "../../locales/text";
import type { Words } from "../../play/attempt/words";
import type { ShownLine } from "../../play/shown-line";
import { type Colour, type Overlay, opposite } from "../../view/scene";

const t = wordsOf("review");

/** What stands in for a name that counts stones, where it is not five that win. */
const FOR_ANY_ROW: Partial<Record<Slip, Slip>> = {
  "missed-five": "missed-win",
  "missed-open-four": "missed-win",
  "missed-three": "allowed-attack",
};

export function slipOf(words: Words, { slip }: Moment): Slip {
  return words.fiveInARow ? slip : (FOR_ANY_ROW[slip] ?? slip);
}

/** The side that plays first in the moment's line. */
export function winnerOf({ kind, side }: Moment): Colour {
  return kind === "missed-win" ? side : opposite(side);
}

export function goalOf({ kind, moves, alreadyLost }: Moment): Goal {
  if (kind === "missed-win") return "win";
  return moves && !alreadyLost ? "defend" : "improve";
}

function shapeOf({ cause }: Moment) {
  return cause?.kind === "allowed" || cause?.kind === "overlooked" ? cause.of : undefined;
}

/** What went wrong, with no point of the answer in it. */
export function sentence(words: Words, moment: Moment, you?: Colour): string {
  const { side, moves, cause } = moment;
  const values = { moves: moves ?? 0, side: words.side(side), other: words.side(opposite(side)) };
  const what = t(`${slipOf(words, moment)}-${side === you ? "you" : "side"}`, values);
  const shape = shapeOf(moment);
  // On an empty board there is no shape to name.
  if (moment.move === 1 && !moves && !cause)
    return words.sentences(what, wordsOf("coach")("hintStart"));
  if (!shape || !words.fiveInARow) return what;
  const overlooked = shape.owner === side ? "shapeMissed" : "shapeUnblocked";
  const key = cause?.kind === "allowed" ? "shapeAllowed" : overlooked;
  return words.sentences(what, t(key, { ...values, shape: t(`shape-${shape.kind}`) }));
}

export function remedy(words: Words, { kind, cause, proven, better, alreadyLost }: Moment): string {
  const values = { better: words.any(better) };
  if (kind === "missed-win") return t("wins", values);
  if (alreadyLost) return t("holdsLonger", values);
  const holds = cause?.kind === "row" || (proven && cause?.kind !== "foul");
  return t(holds ? "holds" : "seemsBetter", values);
}

export function certainty({ proven, moves }: Moment): string {
  return t(proven ? "proven" : moves === null ? "estimate" : "halfProven");
}

/** The meaning of the term that the sentence uses, if it uses one. */
export function glossary(words: Words, moment: Moment): string {
  const slip = slipOf(words, moment);
  return slip === "missed-three" || slip === "missed-open-four" ? t(`${slip}-means`) : "";
}

function idea(words: Words, moment: Moment) {
  const { cause, moves } = moment;
  if (cause?.kind === "foul") return "foul-means";
  if (cause?.kind === "row" && words.fiveInARow) return cause.of.kind;
  if (cause?.kind === "fork" && words.fiveInARow) return cause.of;
  return shapeOf(moment) ? "bands" : moves !== null && moves > 1 && "forcing";
}

/** What Show why says under the numbered line. */
export function reason(words: Words, moment: Moment, line: ShownLine): string {
  const { moves, kind } = moment;
  const values = { winner: words.side(winnerOf(moment)) };
  const key = idea(words, moment);
  return words.sentences(
    key && t(key, values),
    line.note(words.options, words.height),
    moment.line.length > 0 && t(moves === null ? "expected" : "follow", values),
    kind !== "missed-win" && t("rings"),
  );
}

/** All that Show why draws, but for the numbered stones. */
export function reasonOverlay(moment: Moment): Overlay {
  const { kind, cause, better, side } = moment;
  const row = cause?.kind === "row" ? cause.of : undefined;
  const shape = shapeOf(moment);
  const tone = (row ?? shape)?.owner === side ? "good" : "warning";
  const rings = kind === "missed-win" ? [] : better;
  return {
    lines: (row ? [row.stones] : (shape?.rows ?? [])).map((points) => ({ points, tone })),
    marks: rings.map((point) => ({ ...point, shape: "ring", tone: "good", label: t("better") })),
  };
}
