import { h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { dialogsText as t } from "../../locales/text";
import { openDialog } from "../../ui/dialog";
import { levelTiles } from "./pickers";

/** Asks against which level to play on from a position. */
export function openPlayFrom(lang: Lang, usual: number, start: (level: number) => void) {
  const onsubmit = (event: Event) => {
    event.preventDefault();
    start(Number(new FormData(form).get("level")));
  };
  const submit = h("button", { class: "primary", autofocus: true }, t(lang, "start"));
  const actions = h("div", { class: "actions" }, submit);
  const form = h("form", { onsubmit }, levelTiles(lang, `${usual}`), actions);
  openDialog(lang, t(lang, "playFrom"), form);
}
