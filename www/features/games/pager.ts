// Steps through a long list a page at a time, so that its length costs nothing.
import { h, setText } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { counted } from "../../library/describe";
import { gamesText as t } from "../../locales/text";
import { ICONS, icon } from "../../ui/icons";

export class Pager {
  private readonly previous = h("button", { type: "button" }, icon(ICONS.back));
  private readonly next = h("button", { type: "button" }, icon(ICONS.next));
  private readonly number = h("input", { type: "number", name: "page", min: 1 });
  private readonly count = h("span");
  readonly element = h(
    "div",
    { class: "games-pager", role: "group" },
    this.previous,
    this.number,
    this.count,
    this.next,
  );
  private page = 1;

  constructor(goTo: (page: number) => void) {
    this.previous.addEventListener("click", () => goTo(this.page - 1));
    this.next.addEventListener("click", () => goTo(this.page + 1));
    this.number.addEventListener("change", () => goTo(this.number.valueAsNumber || 1));
  }

  show(lang: Lang, page: number, pages: number) {
    const { previous, next, number, element } = this;
    this.page = page;
    element.hidden = pages < 2;
    element.ariaLabel = t(lang, "pages");
    Object.assign(previous, { ariaLabel: t(lang, "previousPage"), disabled: page <= 1 });
    Object.assign(next, { ariaLabel: t(lang, "nextPage"), disabled: page >= pages });
    Object.assign(number, { ariaLabel: t(lang, "page"), max: pages, value: page });
    setText(this.count, t(lang, "pageCount", counted(lang, pages)));
  }
}
