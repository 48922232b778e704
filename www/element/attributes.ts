// Reads the element's attributes. Rust judges the board, the moves and the marks; this file, the rest.
import { type Lang, pickLang } from "../lib/i18n";
import { wordsIn } from "../locales/text";
import { proportions } from "../view/layout";
import type { GameOptions, Opening, Rule } from "../wasm/play";
import { AttributeError } from "./mistakes";

const lessonText = wordsIn("lesson");
const t = wordsIn("embed");

const MODES = ["play", "replay", "diagram", "puzzle"] as const;
const LOOKS = ["wood", "paper", "book"] as const;
const CONTROLS = ["undo", "redo", "pass", "restart", "move-now", "steps", "hint", "answer"];
const SIZE = /^(\d+)(?:\s*[x×]\s*(\d+))?$/;
const VIEW = /^([a-z])(\d+)\s*:\s*([a-z])(\d+)$/;

/** In lower case, or nothing if it is blank. */
export function text(element: Element, name: string): string | undefined {
  return element.getAttribute(name)?.trim().toLowerCase() || undefined;
}

/** The record that is written inside the element, or "". */
export function recordInside(element: Element): string {
  return element.querySelector(':scope > script[type="text/plain" i]')?.textContent?.trim() ?? "";
}

function oneOf<T extends string>(name: string, value: string, values: readonly T[]): T {
  if (values.includes(value as T)) return value as T;
  throw new AttributeError(name, (lang) => t(lang, "oneOf", { values: values.join(", ") }));
}

export function readChoice<T extends string>(element: Element, name: string, values: readonly T[]) {
  const value = text(element, name);
  return value ? oneOf(name, value, values) : undefined;
}

function readWords<T extends string>(element: Element, name: string, values: readonly T[]) {
  const words = text(element, name)?.match(/[^\s,]+/g);
  return words?.map((word) => oneOf(name, word, values));
}

function declaredLang(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  const outside = () => (host?.nodeType ? declaredLang(host) : "");
  return element.closest("[lang]")?.getAttribute("lang") || outside();
}

/** The element's own language, or the nearest one round it, or the browser's. */
export function langOf(element: Element): Lang {
  const declared = declaredLang(element) || element.ownerDocument.documentElement.lang;
  return pickLang([declared, ...navigator.languages]);
}

function readNumbers(element: Element): number | undefined {
  const value = text(element, "numbers");
  if (!element.hasAttribute("numbers")) return undefined;
  if (value === "off") return 0;
  if (!value || value === "on") return 1;
  if (/^[1-9]\d{0,3}$/.test(value)) return Number(value);
  throw new AttributeError("numbers", (lang) => lessonText(lang, "numbersForm"));
}

/** It never throws, since the message about a wrong attribute needs it too. */
export function schemeOf(element: Element): "light" | "dark" | "auto" {
  return (
    (["light", "dark"] as const).find((word) => text(element, "theme")?.includes(word)) ?? "auto"
  );
}

export function readSettings(element: Element) {
  const theme = readWords(element, "theme", [...LOOKS, "light", "dark"]) ?? [];
  return {
    mode: readChoice(element, "mode", MODES) ?? "play",
    look: LOOKS.find((look) => theme.includes(look)),
    scheme: schemeOf(element),
    numbers: readNumbers(element),
    coordinates: readChoice(element, "coordinates", ["on", "off"]) !== "off",
    you: readChoice(element, "you", ["black", "white", "none"]),
    controls: readWords(element, "controls", [...CONTROLS, "none"]),
  };
}
export type Settings = ReturnType<typeof readSettings>;

/** The width and the height, if `size` gives them. */
function sidesOf(element: Element): number[] {
  const [, width, height = width] = text(element, "size")?.match(SIZE) ?? [];
  return width ? [Number(width), Number(height)] : [];
}

export function readOptions(element: Element): GameOptions {
  const [width, height] = sidesOf(element);
  if (text(element, "size") && width === undefined) {
    throw new AttributeError("size", (lang) => t(lang, "sizeForm"), "bad-size");
  }
  // On a board too small for five, the row to make is its longer side.
  const usualK =
    width && height && Math.max(width, height) < 5 ? Math.max(width, height) : undefined;
  const k = text(element, "k");
  const rule = text(element, "rule") as Rule;
  const opening = text(element, "opening") as Opening;
  return { width, height, k: k ? Number(k) : usualK, rule, opening };
}

/** The board's width over its height, by `view` or `size`, to hold its room while Rust loads. */
export function ratioOf(element: Element): number {
  const [columns = 15, rows = 15] = sidesOf(element);
  const [isView, left = "", bottom, right = "", top] = text(element, "view")?.match(VIEW) ?? [];
  const part = {
    left: 0,
    top: 0,
    right: isView ? Math.abs(right.charCodeAt(0) - left.charCodeAt(0)) : columns - 1,
    bottom: isView ? Math.abs(Number(top) - Number(bottom)) : rows - 1,
  };
  const { across, down } = proportions(part, text(element, "coordinates") !== "off");
  return across / down;
}
