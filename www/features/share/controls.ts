// The controls that the Lesson and Picture tabs have in common. Each changes the excerpt.
import { h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { shareText as t } from "../../locales/text";
import { checkbox, field, select } from "../../ui/dialog";
import type { Excerpt } from "./excerpt";

const LOOKS = ["wood", "paper", "book"] as const;

export function titleField(lang: Lang, title: string, change: (title: string) => void) {
  const oninput = () => change(input.value);
  const input = h("input", { name: "title", value: title, maxlength: 120, oninput });
  return field(t(lang, "title"), input);
}

/** Nothing, for a game without moves. */
export function moveField(lang: Lang, excerpt: Excerpt, changed: () => void) {
  const { game, lastMove } = excerpt;
  if (lastMove === 0) return undefined;
  const label = h("span");
  const describe = () => {
    label.textContent = t(lang, "afterMove", { number: game.status().moves, count: lastMove });
  };
  const oninput = () => {
    game.goToMove(slider.valueAsNumber);
    describe();
    changed();
  };
  const range = { type: "range", min: 0, max: lastMove, value: game.status().moves };
  const slider = h("input", { ...range, name: "move", oninput });
  describe();
  return h("label", { class: "field" }, label, slider);
}

export function lookControls(lang: Lang, excerpt: Excerpt, changed: () => void): HTMLElement {
  const looks = LOOKS.map((look) => [look, t(lang, `look-${look}`)] as const);
  const look = select("look", looks, excerpt.look);
  look.ariaLabel = t(lang, "look");
  look.addEventListener("change", () => {
    excerpt.look = look.value as Excerpt["look"];
    changed();
  });
  const boxes = (["numbers", "coordinates"] as const).map((name) =>
    checkbox(name, t(lang, name), excerpt[name], (checked) => {
      excerpt[name] = checked;
      changed();
    }),
  );
  return h("div", { class: "share-looks" }, look, ...boxes);
}
