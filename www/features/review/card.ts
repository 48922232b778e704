// The cards under a review's graph: an error, the best move, and a mistake that recurs.

import type { BestMove, Moment, Slip } from "../../engine/coach-results";
import { h, setText } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { readPractice } from "../../library/practice";
import { playText, reviewText as t } from "../../locales/text";
import type { Words } from "../../play/attempt/words";
import type { ShownLine } from "../../play/shown-line";
import { ButtonRow, type MaybeAction } from "../../ui/buttons";
import type { Colour, Point } from "../../view/scene";
import { weaknesses } from "../puzzles/weakness";
import { certainty, glossary, reason, remedy, sentence, slipName } from "./explain";
import type { Reviewed } from "./reviewed";

interface Content {
  title: string;
  /** Which move it is about. */
  place?: string;
  text: string;
  note?: string;
  isPraise?: boolean;
}

export class Card {
  private readonly title = h("h3");
  private readonly place = h("span", { class: "note" });
  private readonly text = h("p");
  private readonly note = h("p", { class: "note", "aria-live": "polite" });
  private readonly buttons = new ButtonRow();
  readonly element = h(
    "section",
    { class: "card coach-card" },
    h("div", { class: "coach-card-head" }, this.title, this.place),
    this.text,
    this.note,
    this.buttons.element,
  );

  /** `picked` follows a click anywhere but on a button. */
  constructor(picked?: () => void) {
    this.element.addEventListener("click", (event) => {
      if (!event.composedPath().includes(this.buttons.element)) picked?.();
    });
  }

  show(content: Content | undefined, actions: MaybeAction[], isCurrent: boolean) {
    this.element.hidden = !content;
    if (!content) return;
    setText(this.title, content.title);
    this.title.className = content.isPraise ? "good" : "";
    setText(this.place, content.place ?? "");
    setText(this.text, content.text);
    setText(this.note, content.note ?? "");
    this.buttons.show(actions);
    this.element.ariaCurrent = isCurrent ? "true" : null;
  }

  /** Brings it into view, and the focus to its buttons. */
  reveal() {
    this.element.scrollIntoView({ block: "nearest" });
    if (!this.element.matches(":focus-within")) this.buttons.element.focus({ preventScroll: true });
  }
}

function placeOf(words: Words, move: number, side: Colour, played: Point | null): string {
  const point = played ? words.point(played) : playText(words.lang, "pass");
  return t(words.lang, "heading", { move, side: words.side(side), point });
}

/** It names no better move until she has tried. `line` is what Show why has put on the board. */
export function momentCard(
  words: Words,
  moment: Moment,
  { you, tried }: Pick<Reviewed, "you" | "tried">,
  line?: ShownLine,
): Content {
  const isTried = tried.has(moment.move);
  const summary = isTried ? t(words.lang, certainty(moment)) : glossary(words, moment);
  return {
    title: slipName(words, moment),
    place: placeOf(words, moment.move, moment.side, moment.played),
    text: words.sentences(sentence(words, moment, you), isTried && remedy(words, moment)),
    note: line ? reason(words, moment, line) : summary,
  };
}

export function praiseCard(words: Words, best: BestMove, you?: Colour): Content {
  const { move, side, point, merit } = best;
  const isAboutRow = merit === "stopped-three" || merit === "blocked-four";
  return {
    title: t(words.lang, you ? "yourBest" : "best"),
    place: placeOf(words, move, side, point),
    text: t(words.lang, isAboutRow && !words.fiveInARow ? "blocked" : merit),
    isPraise: true,
  };
}

/** Her most frequent mistake among those that she made in this game too. */
export function habitCard(
  lang: Lang,
  { you, moments }: Reviewed,
): (Content & { slip: Slip }) | undefined {
  const { reviews } = readPractice();
  const wasMade = (slip: Slip) => moments.some((made) => made.side === you && made.slip === slip);
  const habit = weaknesses(reviews).find(({ slip }) => wasMade(slip));
  if (!habit) return undefined;
  const { slip, games } = habit;
  const text = t(lang, "recurs", { games, count: reviews.length });
  return { slip, title: t(lang, "habit"), place: t(lang, slip), text };
}
