// Reads the element's attributes. Rust judges the board and the moves; this file, the rest.
import { codeOf, messageOf } from "../lib/errors";
import { type Lang, pickLang } from "../lib/i18n";
import { embedText as t } from "../locales/text";
import { DEFAULT_LEVEL, TOP_LEVEL } from "../play/computer";
import { explain } from "../ui/errors";
import type { ViewOptions } from "../view/scene";
import { Game, type GameError, type GameOptions, type Rule } from "../wasm/slim";

/** A change to one of these starts the game afresh. */
export const GAME_ATTRIBUTES = ["mode", "size", "k", "rule", "moves", "src", "save"];
export const ATTRIBUTES = [...GAME_ATTRIBUTES, "opponent", "level", "lang", "theme"];

const MODES = ["play", "replay", "diagram", "puzzle"] as const;
const LEVELS = Array.from({ length: TOP_LEVEL + 1 }, (_, level) => `${level}`);

export class AttributeError extends Error {
  constructor(
    readonly attribute: string,
    readonly code: string,
    readonly reason: (lang: Lang) => string,
  ) {
    super(`The attribute ${attribute} is wrong.`);
  }

  describe(element: Element, lang: Lang): string {
    const value = element.getAttribute(this.attribute);
    const shown = value === null || this.attribute === "moves" ? "" : `="${value.slice(0, 80)}"`;
    return t(lang, "attribute", { attribute: this.attribute + shown, reason: this.reason(lang) });
  }
}

function text(element: Element, name: string): string | undefined {
  return element.getAttribute(name)?.trim().toLowerCase() || undefined;
}

function oneOf<T extends string>(name: string, value: string, values: readonly T[]): T {
  if (values.includes(value as T)) return value as T;
  const reason = (lang: Lang) => t(lang, "oneOf", { values: values.join(", ") });
  throw new AttributeError(name, "bad-attribute", reason);
}

/** The element's own language, or the page's, or the browser's. */
export function langOf(element: Element): Lang {
  const declared = element.closest("[lang]")?.getAttribute("lang") || document.documentElement.lang;
  return pickLang([declared, ...navigator.languages]);
}

export function readSettings(element: Element) {
  const read = <T extends string>(name: string, values: readonly T[], usual: T) =>
    oneOf(name, text(element, name) ?? usual, values);
  const theme = (text(element, "theme")?.split(/\s+/) ?? []).map((word) =>
    oneOf("theme", word, ["wood", "paper", "light", "dark"]),
  );
  return {
    mode: read("mode", MODES, "play"),
    opponent: read("opponent", ["human", "computer"], "human"),
    level: Number(read("level", LEVELS, `${DEFAULT_LEVEL}`)),
    look: theme.find((word) => word === "wood" || word === "paper"),
    scheme: theme.find((word) => word === "light" || word === "dark") ?? ("auto" as const),
  };
}
export type Settings = ReturnType<typeof readSettings>;

/** Tic-tac-toe is played on paper. */
export function usualLook({ width, height }: GameOptions): ViewOptions["look"] {
  return width === 3 && height === 3 ? "paper" : "wood";
}

function readOptions(element: Element): GameOptions {
  const [size, k] = [text(element, "size"), text(element, "k")];
  const sides = size?.match(/^(\d+)(?:\s*[x×]\s*(\d+))?$/);
  if (size && !sides) throw new AttributeError("size", "bad-size", (lang) => t(lang, "sizeForm"));
  const [width, height] = sides ? [Number(sides[1]), Number(sides[2] ?? sides[1])] : [];
  // On a board too small for five, the row to make is its longer side.
  const usualK =
    width && height && Math.max(width, height) < 5 ? Math.max(width, height) : undefined;
  return { width, height, k: k ? Number(k) : usualK, rule: text(element, "rule") as Rule };
}

function blame(error: unknown): AttributeError {
  const code = codeOf(error) ?? "bad-attribute";
  const culprit = { "bad-size": "size", "bad-rule": "rule", "bad-move": "moves" }[code];
  const attribute = culprit ?? (error as GameError & { option?: string }).option ?? "k";
  return new AttributeError(attribute, code, (lang) => explain(lang, error));
}

/** The game that `size`, `k`, `rule` and `moves` describe. */
export function readGame(element: Element, isRecord: boolean): Game {
  const options = readOptions(element);
  let game: Game | undefined;
  try {
    game = new Game(options);
    game.setMoves(element.getAttribute("moves") ?? "", isRecord);
    return game;
  } catch (error) {
    game?.free();
    throw blame(error);
  }
}

/** The first game of the record at `src`. The other attributes fill in what it omits. */
export async function fetchGame(element: Element, src: string) {
  if (text(element, "moves")) {
    throw new AttributeError("src", "bad-attribute", (lang) => t(lang, "srcAndMoves"));
  }
  const options = readOptions(element);
  // Here a wrong `size`, `k` or `rule` takes its own blame.
  readGame(element, true).free();
  let explainRecord = (_: Lang, problem: unknown) => messageOf(problem);
  try {
    const records = await import("./fetch-record");
    explainRecord = records.explainRecord;
    const { save, warnings } = await records.fetchRecord(src, options);
    const warning = (lang: Lang) =>
      warnings.map((each) => records.explainWarning(lang, each)).join(" ");
    return { game: Game.load(save), warning };
  } catch (error) {
    throw new AttributeError("src", codeOf(error) ?? "bad-src", (lang) =>
      explainRecord(lang, error),
    );
  }
}
