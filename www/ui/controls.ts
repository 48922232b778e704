// Small controls that the study screens share.
import { h } from "../lib/dom";
import type { Lang } from "../lib/i18n";
import { gamesText as t } from "../locales/text";
import type { ReadOptions, Summary } from "../wasm/full";
import type { Rule } from "../wasm/play";
import { field, select } from "./dialog";
import { ruleName } from "./errors";

const RULES: Rule[] = ["freestyle", "standard", "renju", "caro", "caro-overline"];
const LARGEST = 26;

type Board = Pick<Summary, "width" | "height" | "k" | "rule">;

export function button(label: string, run: () => void, primary = false): HTMLButtonElement {
  return h("button", { type: "button", class: primary && "primary", onclick: run }, label);
}

/** A button, and the hidden input that it opens. Any file may be a record, whatever its name. */
export function fileButton(label: string, take: (file: File) => void, primary = false) {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) take(file);
    input.value = "";
  });
  return [button(label, () => input.click(), primary), input] as const;
}

export function ruleField(lang: Lang, board: Board, change: (options: ReadOptions) => void) {
  const rules = board.k === 5 ? RULES : RULES.slice(0, 2);
  const control = select(
    "rule",
    rules.map((rule) => [rule, ruleName(lang, rule)]),
    board.rule,
  );
  control.addEventListener("change", () => change({ rule: control.value as Rule }));
  return field(t(lang, "rule"), control);
}

export function sizeField(lang: Lang, board: Board, change: (options: ReadOptions) => void) {
  const now = `${board.width}×${board.height}`;
  const sides = Array.from({ length: LARGEST - board.k + 1 }, (_, index) => board.k + index);
  const sizes = new Set([...sides.map((side) => `${side}×${side}`), now]);
  const control = select(
    "size",
    [...sizes].map((size) => [size, size]),
    now,
  );
  control.addEventListener("change", () => {
    const [width, height] = control.value.split("×").map(Number);
    change({ width, height });
  });
  return field(t(lang, "size"), control);
}

/** Redraws part of a screen, and gives the focus back to the control of the same name. */
export function keepingFocus(area: HTMLElement, redraw: () => void) {
  const focused = area.contains(document.activeElement) ? document.activeElement : null;
  const name = focused?.getAttribute("name");
  redraw();
  if (!name) return;
  const named = [...area.querySelectorAll<HTMLInputElement>(`[name="${name}"]`)];
  (named.find(({ checked }) => checked) ?? named[0])?.focus({ preventScroll: true });
}

/** Radio buttons in a row. */
export function segments<Value extends string>(
  name: string,
  label: string,
  choices: [Value, string][],
  value: Value,
  change: (value: Value) => void,
): HTMLElement {
  const radios = choices.map(([key, text]) => {
    const radio = { type: "radio", name, value: key, checked: key === value };
    return h(
      "label",
      {},
      h("input", { ...radio, onchange: () => change(key) }),
      h("span", {}, text),
    );
  });
  const group = h("div", { class: "segments", role: "radiogroup", "aria-label": label }, ...radios);
  return h("div", { class: "field" }, h("span", {}, label), group);
}
