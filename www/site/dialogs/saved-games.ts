// The games that can be resumed, those by link first and sorted by whose turn it is.
import { h } from "../../lib/dom";
import { desk, sessionOf } from "../../library/desk";
import type { Played } from "../../library/played";
import { keepingText, siteText, dialogsText as t } from "../../locales/text";
import { closeDialogs, openDialog } from "../../ui/dialog";
import { thumbnail } from "../../view/thumbnail";
import type { Game, SessionView } from "../../wasm/play";
import { describeRules, opponentName } from "../describe";
import type { Shell } from "../shell";

const GROUPS = ["yours", "unsent", "theirs", "unfinished", "finished"] as const;

/** With no connection and nothing cached, a removed game misses the bin. */
const link = () => import("../../library/client");

function groupOf({ sharedId, awaits }: SessionView): (typeof GROUPS)[number] {
  if (!sharedId) return "unfinished";
  if (awaits.kind === "you") return "yours";
  if (awaits.kind === "sending") return "unsent";
  return awaits.kind === "nothing" ? "finished" : "theirs";
}

function row(site: Shell, saved: Played, game: Game, view: SessionView): HTMLElement {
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
  const { first, second } = view.score;
  if (first + second > 0) facts.unshift(keepingText(lang, "series", { first, second }));
  const isCurrent = id === site.keeping.id;

  const resume = () => {
    closeDialogs();
    site.resume(id);
    site.close();
  };
  const remove = () => {
    desk.remove(id);
    link()
      .then(({ discard }) => discard(site, saved))
      .catch(console.warn);
    item.replaceChildren(restore);
    restore.focus();
  };
  const bringBack = () => {
    desk.put(saved);
    link()
      .then(({ bringBack }) => bringBack(site, [id]))
      .catch(console.warn);
    item.replaceChildren(open, bin);
    open.focus();
  };
  const open = h(
    "button",
    { type: "button", onclick: resume },
    thumbnail({ width: game.width, height: game.height, cells: game.cells() }),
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
  const rows = site.keeping.inProgress().flatMap((saved) => {
    const session = sessionOf(saved);
    const view = session.view();
    if (!withCurrent && !view.sharedId && saved.id === site.keeping.id) return [];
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
