// A dialog that offers a short text to send or copy.
import { h, setText } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { puzzlesText as t } from "../../locales/text";
import { ButtonRow } from "../../ui/buttons";
import { openDialog } from "../../ui/dialog";

export function sendText(lang: Lang, title: string, text: string, about: string) {
  const box = h("textarea", { readonly: true, rows: 6, "aria-label": title }, text);
  const note = h("p", { class: "note", role: "status" }, about);
  const copy = async () => {
    box.select();
    try {
      await navigator.clipboard.writeText(text);
      setText(note, t(lang, "copied"));
    } catch {
      setText(note, t(lang, "copyByHand"));
    }
  };
  const send = () =>
    navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copy()));
  const canSend = "share" in navigator;
  const buttons = new ButtonRow();
  buttons.show([
    canSend && { label: t(lang, "send"), run: send, primary: true },
    { label: t(lang, "copy"), run: copy, primary: !canSend },
  ]);
  openDialog(lang, title, box, buttons.element, note);
}
