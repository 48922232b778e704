// The games that can be resumed, those by link first and sorted by whose turn it is.
import { h } from "../../lib/dom";
import { siteText, dialogsText as t } from "../../locales/text";
import { closeDialogs, openDialog } from "../../ui/dialog";
import type { Game } from "../../wasm/slim";
import { describeRules } from "../play-screen";
import { inspect, isUnfinished, type Listed, listSaved, removeSaved, writeSaved } from "../saves";
import { opponentName } from "../session";
import type { Site } from "../site";

const GROUPS = ["yours", "unsent", "theirs", "unfinished", "finished"] as const;

function groupOf({ opponent }: Listed, game: Game): (typeof GROUPS)[number] | undefined {
  if (opponent.kind !== "link") return isUnfinished(game) ? "unfinished" : undefined;
  const { seat, step } = game.details();
  const over = game.status().result;
  if (!over && seat === opponent.you) return "yours";
  if (step > opponent.shared) return "unsent";
  return over ? "finished" : "theirs";
}

function row(site: Site, saved: Listed, game: Game): HTMLElement {
  const { lang } = site;
  const { id, opponent, updated } = saved;
  const who = opponent.kind === "human" ? t(lang, "human") : opponentName(lang, opponent);
  // Both friends see the same letters, which tell their games apart.
  const title = opponent.kind === "link" ? `${who} · ${id.slice(0, 3).toUpperCase()}` : who;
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

export function savedGames(site: Site, withCurrent: boolean): HTMLElement[] {
  const rows = listSaved()
    .filter(
      ({ id, opponent }) => withCurrent || opponent.kind === "link" || id !== site.session.place.id,
    )
    .map((saved) =>
      inspect(saved, (game) => ({ group: groupOf(saved, game), item: row(site, saved, game) })),
    );
  return GROUPS.flatMap((name) => {
    const items = rows.filter(({ group }) => group === name).map(({ item }) => item);
    if (items.length === 0) return [];
    return h("section", { class: "saved" }, h("h3", {}, t(site.lang, name)), h("ul", {}, ...items));
  });
}

export function openSavedGames(site: Site) {
  const { lang } = site;
  const groups = savedGames(site, true);
  const none = groups.length === 0 && h("p", {}, t(lang, "noGames"));
  openDialog(lang, siteText(lang, "inProgress"), none, ...groups);
}
