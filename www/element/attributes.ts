// Reads the element's attributes. Rust judges the board, the moves and the marks; this file, the rest.
import { codeOf } from "../lib/errors";
import { type Lang, pickLang } from "../lib/i18n";
import { lessonText, embedText as t } from "../locales/text";
import { explain } from "../ui/errors";
import type { GameOptions, Mistake, Opening, Rule } from "../wasm/play";

const MODES = ["play", "replay", "diagram", "puzzle"] as const;
const LOOKS = ["wood", "paper", "book"] as const;
/** Their values are long, and the reason names the part that is wrong. */
const LISTS = ["moves", "marks", "black", "white"];

/** Its reason may use any area of the messages. Without an `attribute`, the record inside is wrong. */
export class AttributeError extends Error {
  constructor(
    readonly attribute: string | undefined,
    readonly code: string,
    readonly reason: (lang: Lang) => string,
  ) {
    super(`The ${attribute ?? "record"} of a board is wrong.`);
  }

  describe(element: Element, lang: Lang): string {
    const { attribute } = this;
    const reason = this.reason(lang);
    if (!attribute) return lessonText(lang, "badRecord", { reason });
    const value = element.getAttribute(attribute);
    const shown = value === null || LISTS.includes(attribute) ? "" : `="${value.slice(0, 80)}"`;
    return t(lang, "attribute", { attribute: attribute + shown, reason });
  }
}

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
  const reason = (lang: Lang) => t(lang, "oneOf", { values: values.join(", ") });
  throw new AttributeError(name, "bad-attribute", reason);
}

export function readChoice<T extends string>(
  element: Element,
  name: string,
  values: readonly T[],
  usual: T,
): T {
  return oneOf(name, text(element, name) ?? usual, values);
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
  throw new AttributeError("numbers", "bad-attribute", (lang) => lessonText(lang, "numbersForm"));
}

export function readSettings(element: Element) {
  const theme = (text(element, "theme")?.split(/\s+/) ?? []).map((word) =>
    oneOf("theme", word, [...LOOKS, "light", "dark"]),
  );
  return {
    mode: readChoice(element, "mode", MODES, "play"),
    look: LOOKS.find((look) => theme.includes(look)),
    scheme: theme.find((word) => word === "light" || word === "dark") ?? ("auto" as const),
    numbers: readNumbers(element),
    coordinates: readChoice(element, "coordinates", ["on", "off"], "on") === "on",
  };
}
export type Settings = ReturnType<typeof readSettings>;

export function readOptions(element: Element): GameOptions {
  const [size, k] = [text(element, "size"), text(element, "k")];
  const sides = size?.match(/^(\d+)(?:\s*[x×]\s*(\d+))?$/);
  if (size && !sides) throw new AttributeError("size", "bad-size", (lang) => t(lang, "sizeForm"));
  const [width, height] = sides ? [Number(sides[1]), Number(sides[2] ?? sides[1])] : [];
  // On a board too small for five, the row to make is its longer side.
  const usualK =
    width && height && Math.max(width, height) < 5 ? Math.max(width, height) : undefined;
  const rule = text(element, "rule") as Rule;
  const opening = text(element, "opening") as Opening;
  return { width, height, k: k ? Number(k) : usualK, rule, opening };
}

const CULPRITS: Record<string, string> = {
  "bad-size": "size",
  "bad-rule": "rule",
  "bad-move": "moves",
  "needs-room": "opening",
};

/** Runs Rust on the attributes, and lays what it throws at the right one's door. */
export function blaming<T>(element: Element, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof AttributeError) throw error;
    const code = codeOf(error) ?? "bad-attribute";
    const { attribute, text, option } = error as Partial<Mistake & { option: string }>;
    if (attribute) {
      const culprit = element.hasAttribute(attribute) ? attribute : undefined;
      const key = code as Mistake["code"];
      throw new AttributeError(culprit, code, (lang) => lessonText(lang, key, { text: `${text}` }));
    }
    const reason = (lang: Lang) =>
      option === "opening" ? lessonText(lang, "openingForm") : explain(lang, error);
    throw new AttributeError(CULPRITS[code] ?? option ?? "k", code, reason);
  }
}
