import { h, setText } from "./dom";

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
  readonly element = h("div", { class: "actions" });
  private actions: Action[] = [];

  show(actions: (Action | false | undefined)[]) {
    this.actions = actions.filter((action): action is Action => Boolean(action));
    const buttons = [...this.element.querySelectorAll("button")];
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
