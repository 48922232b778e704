// Radio groups whose choices are pictures.
import { type Child, h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { dialogsText as t } from "../../locales/text";
import { TOP_LEVEL } from "../../play/computer";
import { levelName } from "../../play/levels";
import { face } from "../../ui/faces";

export interface Tile {
  value: string;
  picture: Child;
  label: string;
}

/** A value that is not among the tiles selects the first. */
export function tiles(name: string, legend: string, choices: Tile[], chosen: string): HTMLElement {
  const labels = choices.map(({ value, picture, label }, index) => {
    const checked = index === 0 || value === chosen;
    const radio = h("input", { type: "radio", name, value, checked });
    return h("label", {}, radio, h("span", {}, picture, label));
  });
  const grid = h("div", { class: `tiles ${name}` }, ...labels);
  return h("fieldset", {}, h("legend", {}, legend), grid);
}

export function levelTiles(lang: Lang, chosen: string): HTMLElement {
  const levels = Array.from({ length: TOP_LEVEL + 1 }, (_, level) => ({
    value: `${level}`,
    picture: face(level),
    label: levelName(lang, level),
  }));
  return tiles("level", t(lang, "level"), levels, chosen);
}
