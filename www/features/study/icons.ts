// The study board's own icons, on the grid of ui/icons.ts, and buttons that are only an icon.
import { h } from "../../lib/dom";
import { icon } from "../../ui/icons";

export const ICON = {
  close: "M6 6l12 12M18 6 6 18",
  promote: "M12 20V5m-6 6 6-6 6 6",
  replace: "M4 8h14l-3-3m5 11H6l3 3",
  remove: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  type: "M3 6h18v12H3zm4 4h.01M11 10h.01M15 10h.01M8 14h8",
  more: "M4.5 12a.5.5 0 1 0 1 0 .5.5 0 0 0-1 0m7 0a.5.5 0 1 0 1 0 .5.5 0 0 0-1 0m7 0a.5.5 0 1 0 1 0 .5.5 0 0 0-1 0",
  stone: "M5 12a7 7 0 1 0 14 0 7 7 0 0 0-14 0m4-1a3 3 0 0 1 2-2",
  letter: "M6 19 12 5l6 14M8.5 14h7",
  number: "m9 8 4-3v14M9 19h8",
  label: "M5 8V5h14v3m-7-3v14m-3 0h6",
  triangle: "m12 5 8 14H4z",
  square: "M5 5h14v14H5z",
  circle: "M5 12a7 7 0 1 0 14 0 7 7 0 0 0-14 0",
  cross: "M6 6l12 12M18 6 6 18",
  arrow: "M5 19 19 5m-8 0h8v8",
  erase: "m4 15 10-10 6 6-8 8H8zm5-5 6 6m-3 3h8",
  crop: "M7 3v14h14M3 7h14v14",
  left: "M19 12H5m6-6-6 6 6 6",
  up: "M12 19V5m-6 6 6-6 6 6",
  down: "M12 5v14m-6-6 6 6 6-6",
  right: "M5 12h14m-6-6 6 6-6 6",
};

/** It needs `nameButton` before it is shown. */
export function iconButton(path: string, run: () => void): HTMLButtonElement {
  return h("button", { type: "button", class: "quiet small-icon", onclick: run }, icon(path));
}

export function nameButton(button: HTMLButtonElement, name: string): HTMLButtonElement {
  button.ariaLabel = name;
  button.title = name;
  return button;
}
