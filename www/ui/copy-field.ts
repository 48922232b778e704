// A link or other text, ready to be passed on.
import { h } from "../lib/dom";
import type { Lang } from "../lib/i18n";
import { dialogsText as t } from "../locales/text";
import { field } from "./dialog";

export function addressOf(link: string): string {
  return `${location.origin}${location.pathname}#${link}`;
}

/** A text with a Copy button. Where the clipboard is closed, the button selects the text. */
export function copyField(lang: Lang, label: string, text: string, rows: number): HTMLElement {
  const box = h("textarea", { readonly: true, rows, onfocus: () => box.select() }, text);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = t(lang, "copied");
    } catch {
      box.focus();
      button.textContent = t(lang, "copyFailed");
    }
  };
  const button = h(
    "button",
    { type: "button", "aria-live": "polite", onclick: copy },
    t(lang, "copy"),
  );
  return h("div", { class: "copy" }, field(label, box), button);
}
