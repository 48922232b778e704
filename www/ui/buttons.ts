import { fill, h } from "../lib/dom";
import type { Action, MaybeAction } from "./button";
import { icon } from "./icons";

export type { Action, MaybeAction };

/** A row of buttons. They are reused from one state to the next, so that focus stays put. */
export class ButtonRow {
  readonly element: HTMLElement;
  private actions: Action[] = [];

  /** With the class "tools", each is a quiet button with its icon above its label. */
  constructor(className = "") {
    this.element = h("div", { class: `actions ${className}`.trim(), tabindex: -1 });
  }

  show(actions: MaybeAction[]) {
    const before = this.actions;
    this.actions = actions.filter((action): action is Action => Boolean(action));
    const buttons = [...this.element.querySelectorAll("button")];
    const focused = buttons.findIndex((button) => button.matches(":focus"));
    const successor = this.actions[focused];
    if (focused >= 0 && (!successor || successor.disabled))
      this.element.focus({ preventScroll: true });
    for (const spare of buttons.slice(this.actions.length)) spare.remove();
    for (const [index, action] of this.actions.entries()) {
      const { label, symbol, disabled, primary, destructive } = action;
      const button =
        buttons[index] ??
        this.element.appendChild(
          h("button", { type: "button", onclick: () => this.actions[index]?.run() }),
        );
      const text = symbol ?? label;
      if (button.textContent !== text || before[index]?.icon !== action.icon) {
        fill(button, action.icon && icon(action.icon), text);
      }
      for (const name of ["aria-label", "title"]) {
        if (symbol) button.setAttribute(name, label);
        else button.removeAttribute(name);
      }
      button.disabled = Boolean(disabled);
      button.classList.toggle("primary", Boolean(primary));
      button.classList.toggle("destructive", Boolean(destructive));
    }
  }
}
