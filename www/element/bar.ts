// What stands under an embedded board. Its size depends on the mode and the width, never on the text.
import { h, setText } from "../lib/dom";
import { ButtonRow, type MaybeAction } from "../ui/buttons";
import type { Commentary, Progress } from "./mode";

export class Bar {
  private readonly status = h("p", { role: "status", class: "status" });
  private readonly buttons = new ButtonRow();
  private readonly note = h("p", { class: "note" });

  private readonly title = h("p", { class: "title" });
  private readonly choices = new ButtonRow("choices");
  private readonly comment = h("p", { role: "status", class: "comment" });
  private readonly commentary = h(
    "div",
    { class: "commentary", tabindex: 0 },
    this.title,
    this.choices.element,
    this.comment,
  );

  private readonly place = h("p");
  private readonly meter = h("progress", { "aria-hidden": "true" });
  private readonly turning = new ButtonRow();
  private readonly progress = h(
    "div",
    { class: "progress" },
    h("div", {}, this.place, this.meter),
    this.turning.element,
  );

  readonly element = h(
    "div",
    { class: "bar" },
    this.progress,
    h("div", { class: "line" }, this.status, this.buttons.element),
    this.commentary,
    this.note,
  );

  /** Empties it, and gives it the shape of a mode. */
  prepare(mode: string, { hasCommentary = false, isSet = false } = {}) {
    this.element.dataset.mode = mode;
    // A puzzle's status holds the author's comments, so it may scroll.
    if (mode === "puzzle") this.status.tabIndex = 0;
    else this.status.removeAttribute("tabindex");
    this.showCommentary({ title: "", comment: "", choices: [] });
    this.showProgress({ text: "", solved: 0, count: 1, actions: [] });
    this.commentary.hidden = !hasCommentary;
    this.progress.hidden = !isSet;
    this.show("", [], "");
  }

  show(status: string, actions: MaybeAction[], note: string) {
    if (this.status.textContent !== status) this.status.scrollTop = 0;
    setText(this.status, status);
    setText(this.note, note);
    this.buttons.show(actions);
    this.element.hidden = this.element.dataset.mode === "diagram" && !note;
  }

  showCommentary({ title, comment, choices }: Commentary) {
    this.commentary.hidden = false;
    if (this.comment.textContent !== comment) this.commentary.scrollTop = 0;
    setText(this.title, title);
    setText(this.comment, comment);
    this.choices.show(choices);
  }

  showProgress({ text, solved, count, actions }: Progress) {
    this.progress.hidden = false;
    setText(this.place, text);
    this.meter.max = count;
    this.meter.value = solved;
    this.turning.show(actions);
  }
}
