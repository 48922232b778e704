// The games that can be resumed, those by link first and sorted by whose turn it is.
import { h } from "../../lib/dom";
import { siteText, dialogsText as t } from "../../locales/text";
import { closeDialogs, openDialog } from "../../ui/dialog";
import type { Game, SessionView } from "../../wasm/slim";
import { describeRules, opponentName } from "../describe";
import { type Listed, listSaved, removeSaved, sessionOf, writeSaved } from "../saves";
import type { Shell } from "../shell";

const GROUPS = ["yours", "unsent", "theirs", "unfinished", "finished"] as const;

function groupOf({
  sharedId,
  unfinished,
  awaits,
}: SessionView): (typeof GROUPS)[number] | undefined {
  if (!sharedId) return unfinished ? "unfinished" : undefined;
  if (awaits.kind === "you") return "yours";
  if (awaits.kind === "sending") return "unsent";
  return awaits.kind === "nothing" ? "finished" : "theirs";
}

function row(site: Shell, saved: Listed, game: Game, view: SessionView): HTMLElement {
  const { lang } = site;
  const { id, updated } = saved;
  const who = view.you ? opponentName(lang, view) : t(lang, "human");
  // Both friends see the same letters, which tell their games apart.
  const title = view.sharedId ? `${who} · ${id.slice(0, 3).toUpperCase()}` : who;
  const when = new Date(updated).toLocaleString(lang, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const facts = [describeRules(lang, game), t(lang, "moves", { count: game.status().moves }), when];
  const isCurrent = id === site.session.place.id;

  const resume = () => {
    closeDialogs();
    if (!isCurrent) site.resume(saved);
    site.close();
  };
  const remove = () => {
    removeSaved(id);
    item.replaceChildren(restore);
    restore.focus();
  };
  const bringBack = () => {
    writeSaved(saved);
    item.replaceChildren(open, bin);
    open.focus();
  };
  const open = h(
    "button",
    { type: "button", onclick: resume },
    h("b", {}, title),
    h("small", {}, facts.join(" · ")),
  );
  const label = `${t(lang, "remove")}: ${title}`;
  const bin = h(
    "button",
    { type: "button", class: "icon", "aria-label": label, hidden: isCurrent, onclick: remove },
    "×",
  );
  const restore = h("button", { type: "button", onclick: bringBack }, t(lang, "restore"));
  const item = h("li", {}, open, bin);
  return item;
}

export function savedGames(site: Shell, withCurrent: boolean): HTMLElement[] {
  const rows = listSaved().flatMap((saved) => {
    const session = sessionOf(saved);
    const view = session.view();
    if (!withCurrent && !view.sharedId && saved.id === site.session.place.id) return [];
    return { group: groupOf(view), item: row(site, saved, session.game(), view) };
  });
  return GROUPS.flatMap((name) => {
    const items = rows.filter(({ group }) => group === name).map(({ item }) => item);
    if (items.length === 0) return [];
    return h("section", { class: "saved" }, h("h3", {}, t(site.lang, name)), h("ul", {}, ...items));
  });
}

export function openSavedGames(site: Shell) {
  const { lang } = site;
  const groups = savedGames(site, true);
  const none = groups.length === 0 && h("p", {}, t(lang, "noGames"));
  openDialog(lang, siteText(lang, "inProgress"), none, ...groups);
}
