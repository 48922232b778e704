// How far a long call of the library has come.
import { h, setText } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import type { Progress } from "../../library/worker/intake";
import { gamesText as t } from "../../locales/text";

export class ProgressBar {
  readonly element: HTMLElement;
  private readonly bar: HTMLProgressElement;
  private readonly count = h("span", { class: "note" });

  constructor(
    private readonly lang: Lang,
    label: string,
  ) {
    this.bar = h("progress", { "aria-label": label });
    this.element = h("div", { class: "games-progress" }, h("p", {}, label), this.bar, this.count);
  }

  show = ({ done, total }: Progress) => {
    const { lang } = this;
    Object.assign(this.bar, { max: total, value: done });
    const values = { done: done.toLocaleString(lang), total: total.toLocaleString(lang) };
    setText(this.count, t(lang, "working", values));
  };
}
