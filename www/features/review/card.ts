import type { Moment } from "../../engine/coach-results";
import { h, setText } from "../../lib/dom";
import { playText, reviewText as t } from "../../locales/text";
import type { Words } from "../../play/attempt/words";
import { type Action, ButtonRow } from "../../ui/buttons";
import type { Colour, Point } from "../../view/scene";
import { certainty, glossary, reason, sentence } from "./explain";

/** One key moment: its sentence, how sure it is, and what can be done with it. */
export class Card {
  private readonly heading = h("h3");
  private readonly badge = h("span");
  private readonly sentence = h("p");
  private readonly reason = h("p", { class: "note", "aria-live": "polite" });
  private readonly buttons = new ButtonRow();
  readonly element = h(
    "section",
    { class: "coach-card" },
    h("div", { class: "coach-row" }, this.heading, this.badge),
    this.sentence,
    this.reason,
    this.buttons.element,
  );

  constructor(
    readonly moment: Moment,
    private readonly played: Point | null,
    private readonly you?: Colour,
  ) {
    this.element.dataset.move = `${moment.move}`;
  }

  show(words: Words, actions: Action[], current: boolean, explained: boolean) {
    const { moment, played } = this;
    const { lang } = words;
    const point = played ? words.point(played) : playText(lang, "pass");
    setText(
      this.heading,
      t(lang, "heading", { move: moment.move, side: words.side(moment.side), point }),
    );
    setText(this.badge, t(lang, certainty(moment)));
    this.badge.className = moment.proven ? "coach-badge good" : "coach-badge";
    setText(this.sentence, sentence(words, moment, this.you));
    setText(this.reason, explained ? reason(words, moment) : glossary(words, moment));
    this.buttons.show(actions);
    this.element.ariaCurrent = current ? "true" : null;
  }
}
