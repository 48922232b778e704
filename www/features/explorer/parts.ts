// What the explorer's panes share.
import { type Child, h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { nameOfGame } from "../../library/describe";
import type { Places } from "../../library/worker/catalogue";
import { explorerText as t } from "../../locales/text";
import { field, select } from "../../ui/dialog";
import { explain } from "../../ui/errors";
import type { Follower } from "./follower";

export type Choice = readonly [value: string, label: string];

export function chooser(
  name: string,
  label: string,
  choices: Choice[],
  value: string,
  change: (value: string) => void,
): HTMLElement {
  const control = select(name, choices, value);
  control.addEventListener("change", () => change(control.value));
  return field(label, control);
}

/** My games, whose value is empty, and then each collection. */
export function collectionChoices(lang: Lang, places?: Places): Choice[] {
  const collections = (places?.collections ?? []).map(({ id, name }): Choice => [id, name]);
  return [["", t(lang, "allGames")], ...collections];
}

/** The kept opening libraries, but for the one on the board. */
export function libraryChoices(lang: Lang, places: Places | undefined, open: string): Choice[] {
  const others = (places?.libraries ?? []).filter(({ id }) => id !== open);
  return others.map((row) => [row.id, nameOfGame(lang, row)]);
}

/** How far indexing is, or why it failed. */
export function indexState(lang: Lang, { share, failure }: Follower<unknown>): Child {
  if (failure) return h("p", { class: "note bad", role: "alert" }, explain(lang, failure));
  if (share === undefined) return undefined;
  const bar = h("progress", { value: share, max: 1 });
  return h("label", { class: "note" }, t(lang, "indexing"), bar);
}

export function note(text: string): HTMLElement {
  return h("p", { class: "note" }, text);
}
