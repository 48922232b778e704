// The rows of My games.
import { type Child, h } from "../../lib/dom";
import { DOUBLE_TAP_MS } from "../../lib/double-tap";
import { factsOfGame, nameOfGame } from "../../library/describe";
import { desk, sessionOf, viewOf } from "../../library/desk";
import type { Played } from "../../library/played";
import { isInProgress } from "../../library/playing";
import { isCopyId } from "../../library/revision";
import type { Row } from "../../library/worker/types";
import { keepingText, gamesText as t } from "../../locales/text";
import { ruleName } from "../../ui/errors";
import { icon, ICONS as SHARED_ICONS } from "../../ui/icons";
import { thumbnail } from "../../view/thumbnail";
import { bringBack, editDetails, toBin } from "./actions";
import { ICONS } from "./icons";
import type { GamesState } from "./state";

/** The character of a black stone on the first cell, in a row's `stones`. */
const FIRST_STONE = 48;

let lastRemoval = Number.NEGATIVE_INFINITY;

function picture({ width, height, stones }: Row): SVGElement {
  const cells = new Uint8Array(width * height);
  for (const character of stones) {
    const code = character.charCodeAt(0) - FIRST_STONE;
    cells[code >> 1] = 1 + (code & 1);
  }
  return thumbnail({ width, height, cells });
}

function iconButton(label: string, path: string, onclick: (event: MouseEvent) => void) {
  const attributes = { type: "button", class: "icon", "aria-label": label, title: label, onclick };
  return h("button", attributes, icon(path));
}

/** The next row slides under the pointer, and its button may have the very same name. */
function once(remove: () => void) {
  return ({ detail, timeStamp }: MouseEvent) => {
    if (detail > 0 && timeStamp - lastRemoval < DOUBLE_TAP_MS) return;
    lastRemoval = timeStamp;
    remove();
  };
}

function words(name: string, ...lines: Child[]): HTMLElement {
  return h("span", { class: "games-words" }, h("b", {}, name), ...lines);
}

function contents({ host: { lang } }: GamesState, row: Row): Child[] {
  const name = nameOfGame(lang, row);
  const round = row.round && t(lang, "roundOf", { round: row.round });
  const occasion = [row.title !== name && row.title, row.event, round].filter(Boolean).join(" · ");
  const signs = [
    row.hasNotes && h("span", {}, icon(ICONS.notes), t(lang, "hasNotes")),
    isCopyId(row.id) && h("span", {}, t(lang, "isCopy")),
  ];
  return [
    picture(row),
    words(
      name,
      occasion && h("small", {}, occasion),
      h("small", {}, factsOfGame(lang, row)),
      signs.some(Boolean) && h("small", { class: "games-signs" }, ...signs),
    ),
  ];
}

export function gameRow(state: GamesState, row: Row, open: (id: string) => void): HTMLElement {
  const { lang } = state.host;
  const { selection } = state;
  const { id } = row;
  const name = nameOfGame(lang, row);
  if (selection) {
    const onchange = () => {
      if (!state.selection?.delete(id)) state.selection?.add(id);
      state.select(state.selection);
    };
    const label = t(lang, "selectGame", { name });
    const box = h("input", {
      type: "checkbox",
      checked: selection.has(id),
      "aria-label": label,
      onchange,
    });
    return h(
      "li",
      { "data-id": id },
      h("label", { class: "games-row" }, box, ...contents(state, row)),
    );
  }
  const tools = row.deleted
    ? [
        iconButton(
          t(lang, "bringBackGame", { name }),
          SHARED_ICONS.undo,
          once(() => bringBack(state, [id])),
        ),
      ]
    : [
        iconButton(t(lang, "detailsOf", { name }), ICONS.details, () => editDetails(state, id)),
        iconButton(
          t(lang, "deleteGame", { name }),
          ICONS.bin,
          once(() => toBin(state, [id])),
        ),
      ];
  const attributes = { type: "button", class: "games-row", onclick: () => open(id) };
  return h(
    "li",
    { "data-id": id },
    h("button", attributes, ...contents(state, row)),
    h("div", { class: "games-tools" }, ...tools),
  );
}

export function gamesInProgress(): Played[] {
  return desk.list().filter((played) => isInProgress(viewOf(played)));
}

/** A game of the desk, which goes back on the Play screen's board. */
export function playingRow({ host }: GamesState, played: Played): HTMLElement {
  const { lang } = host;
  const session = sessionOf(played);
  const game = session.game();
  const { width, height, rule } = game.options();
  const { first, second } = session.view().score;
  const facts = [
    first + second > 0 && keepingText(lang, "series", { first, second }),
    ruleName(lang, rule),
    `${width}×${height}`,
    t(lang, "moves", { count: game.status().moves }),
    new Date(played.updated).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" }),
  ];
  const board = thumbnail({ width, height, cells: game.cells() });
  game.free();
  session.free();
  const { black, white } = played;
  const name = black && white ? t(lang, "versus", { black, white }) : t(lang, "untitled");
  const onclick = () => {
    host.resume(played.id);
    host.close();
  };
  const text = words(name, h("small", {}, facts.filter(Boolean).join(" · ")));
  const resume = h("button", { type: "button", class: "games-row", onclick }, board, text);
  return h("li", { "data-id": played.id }, resume);
}
