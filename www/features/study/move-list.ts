// The current line, the moves that can follow, and the comment.

import { fill, h } from "../../lib/dom";
import type { StudyNode } from "../../library/worker/types";
import { studyText as t } from "../../locales/text";
import { ButtonRow } from "../../ui/buttons";
import { nameOfNode, type Position } from "./position";
import type { Command } from "./screen";

export class MoveList {
  private readonly line = h("div", { class: "chips line", role: "group" });
  private readonly next = h("div", { class: "chips next", role: "group" });
  private readonly edits = new ButtonRow();
  private readonly comment = h("textarea", {
    name: "comment",
    rows: 2,
    oninput: () => this.typed(),
  });
  readonly element = h(
    "section",
    { class: "stack study-moves" },
    this.line,
    this.next,
    this.comment,
    this.edits.element,
  );
  /** The game and node whose comment is in the box. */
  private commented?: { doc: number; node: number };

  constructor(private readonly command: Command) {}

  show(position: Position) {
    const { view, options } = position;
    const { lang } = options;
    const { command, line, next, comment } = this;
    const hadFocus = [line, next].some((part) => part.contains(document.activeElement));

    // A node with nothing on it is listed only where it has to be.
    const listed = view.line.filter(
      (node) => node.kind !== "note" || node.commented || node.forks || node.id === view.node,
    );
    line.ariaLabel = t(lang, "moves");
    line.classList.toggle("side", !view.onMainLine);
    fill(line, ...listed.map((node) => this.chip(position, node, true)));
    const current = line.querySelector<HTMLElement>("[aria-current]");
    if (hadFocus) current?.focus({ preventScroll: true });
    // Not scrollIntoView, which would also scroll the board off a phone's screen.
    line.scrollTop =
      (current?.offsetTop ?? 0) - (line.clientHeight - (current?.offsetHeight ?? 0)) / 2;

    next.hidden = view.next.length < 2;
    next.ariaLabel = t(lang, "continuations");
    const choices = view.next.map((node) => this.chip(position, node, false));
    fill(next, h("span", { class: "note" }, t(lang, "continuations")), ...choices);

    // While the user types, the box is ahead of the worker.
    if (this.commented?.doc !== view.doc || this.commented.node !== view.node) {
      this.commented = { doc: view.doc, node: view.node };
      comment.value = view.comment;
    }
    comment.placeholder = comment.ariaLabel = t(lang, "comment");
    comment.rows = Math.min(
      8,
      Math.max(2, comment.value.split("\n").length, Math.ceil(comment.value.length / 40)),
    );

    const atStart = view.line.find(({ id }) => id === view.node)?.kind === "start";
    this.edits.show([
      { label: t(lang, "promote"), run: () => command("promote"), disabled: view.onMainLine },
      { label: t(lang, "remove"), run: () => command("remove"), disabled: atStart },
      view.canRestore && { label: t(lang, "restore"), run: () => command("restore") },
    ]);
  }

  private typed() {
    if (this.commented) this.command("setComment", this.commented.node, this.comment.value);
  }

  private chip(position: Position, node: StudyNode, inLine: boolean): HTMLElement {
    const { lang } = position.options;
    const name = nameOfNode(position, node);
    const number = inLine && node.colour ? `${node.number}` : "";
    const forks = inLine && node.forks;
    const isCurrent = node.id === position.view.node;
    const remarks = [forks && t(lang, "forks"), node.commented && t(lang, "commented")];
    const label = [`${number} ${name}`.trim(), ...remarks].filter(Boolean).join(", ");
    const classes = ["chip", node.colour, forks && "forks", node.commented && "commented"];
    const chip = h("button", {
      type: "button",
      class: classes.filter(Boolean).join(" "),
      "aria-label": label,
      "aria-current": isCurrent && "step",
      title: (forks || node.commented) && label,
      // The arrow keys move along the line, so it is one tab stop.
      tabindex: inLine && !isCurrent ? -1 : 0,
      onclick: () => this.command("goTo", node.id),
    });
    chip.append(h("span", {}, name));
    if (node.colour) chip.prepend(h("i", {}, number), " ");
    return chip;
  }
}
