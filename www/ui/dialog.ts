// A modal dialog, and the form controls that go in one. Other screens may use them too.
import { type Child, h } from "../lib/dom";
import type { Lang } from "../lib/i18n";
import { siteText as t } from "../locales/text";

/** The dialog removes itself when it closes. */
export function openDialog(lang: Lang, title: string, ...content: Child[]): HTMLDialogElement {
  const close = () => dialog.close();
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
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
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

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
