import { h } from "../../lib/dom";
import { shareText as t, withMessages } from "../../locales/text";
import { ButtonRow } from "../../ui/buttons";
import type { Host } from "../../ui/host";
import type { Excerpt } from "./excerpt";
import { addToSet, isSame, readSet } from "./kept-set";
import { note } from "./outputs";

/** Adds the position on show to her set, and opens the set. */
export function setButtons(host: Host, excerpt: Excerpt): HTMLElement {
  const { lang } = host;
  // A position that is not shared as a puzzle asks for the move that her record has next.
  const usual = excerpt.goals.includes("tree") ? "tree" : "improve";
  const goal = excerpt.kind === "puzzle" ? excerpt.goal : usual;
  const item = { save: excerpt.puzzle(goal).save(), goal };
  const isOver = excerpt.game.status().result !== null;
  const buttons = new ButtonRow();
  const open = () =>
    withMessages(lang, import("./homework"))
      .then(async ({ openMySet }) => (await openMySet(host)).addEventListener("close", render))
      .catch((error) => host.complain(error));
  const add = () => {
    addToSet([item]);
    render();
  };
  const render = () => {
    const { items } = readSet();
    const isIn = items.some((known) => isSame(known, item));
    buttons.show([
      { label: t(lang, isIn ? "inSet" : "addToSet"), run: add, disabled: isIn || isOver },
      { label: t(lang, "openSet", { count: items.length }), run: open, disabled: !items.length },
    ]);
  };
  render();
  return h("div", { class: "share-stack" }, buttons.element, note(isOver && t(lang, "isOver")));
}
