// A modal dialog, and the form controls that go in one. Other screens may use them too.
import { adoptStyles, type Child, h } from "../lib/dom";
import type { Lang } from "../lib/i18n";
import { siteText as t } from "../locales/text";
import { ButtonRow } from "./buttons";
import css from "./dialog.css";
import { closeDialogs, showDialog } from "./dialogs";

/** Back closes the dialog, and it removes itself when it closes. */
export function openDialog(lang: Lang, title: string, ...content: Child[]): HTMLDialogElement {
  adoptStyles(css);
  const close = () => dialog.close();
  const onclose = () => {
    dialog.remove();
    forget();
  };
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", {}, title),
      h(
        "button",
        { type: "button", class: "icon", "aria-label": t(lang, "close"), onclick: close },
        "×",
      ),
    ),
    h("div", { class: "dialog-body" }, ...content),
  );
  // The backdrop counts as the dialog itself. A drag that merely ends there does not close it.
  let pressed: EventTarget | null = null;
  dialog.addEventListener("pointerdown", (event) => {
    pressed = event.target;
  });
  dialog.addEventListener(
    "click",
    (event) => event.target === dialog && pressed === dialog && close(),
  );
  document.body.append(dialog);
  dialog.showModal();
  // The focus may have scrolled it to a button that would be in sight anyway.
  if (dialog.querySelector(".foot")) dialog.scrollTop = 0;
  const forget = showDialog(() => null, close);
  return dialog;
}

/** Asks before something that cannot be taken back. Keeping things as they are is the default. */
export function confirmAction(lang: Lang, question: string, label: string, run: () => void) {
  const buttons = new ButtonRow();
  const confirm = () => {
    dialog.close();
    run();
  };
  buttons.show([
    { label: t(lang, "cancel"), run: () => dialog.close() },
    { label, run: confirm, destructive: true },
  ]);
  buttons.element.firstElementChild?.setAttribute("autofocus", "");
  const dialog = openDialog(lang, label, h("p", {}, question), buttons.element);
}

export { closeDialogs };

export function field(label: string, control: HTMLElement): HTMLLabelElement {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

export function select(
  name: string,
  options: (readonly [value: string, label: string])[],
  value: string,
): HTMLSelectElement {
  const choices = options.map(([key, label]) =>
    h("option", { value: key, selected: key === value }, label),
  );
  return h("select", { name }, ...choices);
}

export function checkbox(
  name: string,
  label: string,
  checked: boolean,
  onChange?: (checked: boolean) => void,
): HTMLLabelElement {
  const box = h("input", {
    type: "checkbox",
    name,
    checked,
    onchange: () => onChange?.(box.checked),
  });
  return h("label", { class: "check" }, box, h("span", {}, label));
}
