import { h, setText } from "../lib/dom";

export interface Action {
  label: string;
  run(): void;
  disabled?: boolean;
  primary?: boolean;
  /** Shown in place of the label, which screen readers still get. */
  symbol?: string;
}

/** A row of buttons. They are reused from one state to the next, so that focus stays put. */
export class ButtonRow {
  readonly element = h("div", { class: "actions", tabindex: -1 });
  private actions: Action[] = [];

  show(actions: (Action | false | undefined)[]) {
    this.actions = actions.filter((action): action is Action => Boolean(action));
    const buttons = [...this.element.querySelectorAll("button")];
    const focused = buttons.findIndex((button) => button.matches(":focus"));
    const successor = this.actions[focused];
    if (focused >= 0 && (!successor || successor.disabled))
      this.element.focus({ preventScroll: true });
    for (const spare of buttons.slice(this.actions.length)) spare.remove();
    for (const [index, { label, symbol, disabled, primary }] of this.actions.entries()) {
      const button =
        buttons[index] ??
        this.element.appendChild(
          h("button", { type: "button", onclick: () => this.actions[index]?.run() }),
        );
      setText(button, symbol ?? label);
      for (const name of ["aria-label", "title"]) {
        if (symbol) button.setAttribute(name, label);
        else button.removeAttribute(name);
      }
      button.disabled = Boolean(disabled);
      button.classList.toggle("primary", Boolean(primary));
    }
  }
}
