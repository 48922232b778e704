// The box for typing a game in, a move at a time or as a whole score sheet. Rust reads the text.
import { h } from "../../lib/dom";
import { studyText as t } from "../../locales/text";
import type { Controller } from "./controller";
import { ICON, iconButton, nameButton } from "./icons";

export class TypeBox {
  private readonly input = h("input", {
    name: "moves",
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  private readonly close = iconButton(ICON.close, () => this.state.togglePrompt("type"));
  readonly element = h(
    "form",
    { class: "study-prompt", hidden: true, onsubmit: (event: Event) => this.submit(event) },
    this.input,
    this.close,
  );

  constructor(private readonly state: Controller) {}

  show(isOpen: boolean) {
    const { lang } = this.state.position.options;
    const opens = isOpen && this.element.hidden;
    this.element.hidden = !isOpen;
    this.input.placeholder = t(lang, "typeHint");
    this.input.ariaLabel = t(lang, "typeMoves");
    nameButton(this.close, t(lang, "closePrompt"));
    if (opens) this.input.focus({ preventScroll: true });
  }

  private async submit(event: Event) {
    event.preventDefault();
    const { input, state } = this;
    const text = input.value;
    // Cleared at once, since she may be typing the next move before the worker answers.
    input.value = "";
    const typed = state.position.game.parseTyped(text);
    if (typed.kind === "undo") return state.step(-1);
    if (state.replacing && typed.kind === "point") return state.pick(typed);
    const notice = await state.edit({ kind: "type", text });
    const rest = notice && "rest" in notice && notice.rest;
    if (!rest) return;
    // What could not be played comes back, with the move at fault selected to be typed over.
    input.value = `${rest} ${input.value}`.trim();
    input.setSelectionRange(0, `${rest} `.indexOf(" "));
    input.scrollLeft = 0;
  }
}
