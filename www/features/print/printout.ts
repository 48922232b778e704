// Shows pages in a dialog. While it is open they are all that the browser prints.
import { adoptStyles, fill, h, setText } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { printText as t } from "../../locales/text";
import { ButtonRow } from "../../ui/buttons";
import { openDialog } from "../../ui/dialog";
import { figureOf } from "../../view/figure";
import type { Game } from "../../wasm/full";
import css from "./printout.css";

/** A book figure, numbered from a move, or with 0 not at all. */
export function bookFigure(game: Game, numbers?: number): Element {
  return figureOf(game.svg({ theme: "book", numbers }));
}

export class Printout {
  readonly dialog: HTMLDialogElement;
  private readonly paper = h("div", { class: "printout", "aria-hidden": "true" });
  private readonly preview = h("div", { class: "printout-preview", tabindex: 0, role: "group" });
  private readonly status = h("p", { class: "note", role: "status" });
  private readonly buttons = new ButtonRow();

  constructor(
    private readonly lang: Lang,
    title: string,
  ) {
    adoptStyles(css);
    // One that a second tap has left underneath would print as well.
    for (const earlier of document.querySelectorAll<HTMLDialogElement>("dialog.printing"))
      earlier.close();
    this.preview.ariaLabel = t(lang, "preview");
    document.body.append(this.paper);
    this.dialog = openDialog(lang, title, this.buttons.element, this.status, this.preview);
    this.dialog.classList.add("printing");
    this.dialog.addEventListener("close", () => this.paper.remove());
  }

  /** With `waiting`, which says for what, the pages cannot be printed yet. */
  show(sheets: HTMLElement[], waiting = "") {
    const { lang } = this;
    fill(this.paper, ...sheets);
    fill(this.preview, ...sheets.map((sheet) => sheet.cloneNode(true)));
    this.tell(waiting || t(lang, "pdf"));
    const run = () => print();
    this.buttons.show([
      { label: t(lang, "print"), run, primary: true, disabled: Boolean(waiting) },
    ]);
  }

  tell(text: string) {
    setText(this.status, text);
  }
}
