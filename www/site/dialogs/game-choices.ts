// What the New game dialog asks, and the game and the terms that its answers come to.
import { codedError } from "../../lib/errors";
import type { Lang } from "../../lib/i18n";
import { store } from "../../lib/store";
import { DEFAULT_LEVEL } from "../../play/computer";
import type { GameOptions, Opening, Rule, TimeControl } from "../../wasm/play";
import { usualRule } from "../settings";

export const PRESETS = {
  gomoku: {},
  standard: { rule: "standard" },
  renju: { rule: "renju" },
  caro: { rule: "caro" },
  big: { width: 20, height: 20 },
  mini: { width: 5, height: 5 },
  tictactoe: { width: 3, height: 3, k: 3 },
  custom: {},
} satisfies Record<string, GameOptions>;
export type Preset = keyof typeof PRESETS;

/** The least and the most of each of a clock's fields. */
export const CLOCK_LIMITS = {
  minutes: { min: 0.25, max: 180 },
  increment: { min: 0, max: 180 },
  seconds: { min: 3, max: 600 },
};
const SECOND = 1000;
const MINUTE = 60 * SECOND;

const FIRST_TIME = {
  opponent: "computer",
  level: `${DEFAULT_LEVEL}`,
  you: "first",
  preset: "gomoku",
  width: "15",
  height: "15",
  k: "5",
  rule: "freestyle",
  /** Under Caro, whether six or more wins too. */
  overline: "",
  opening: "",
  /** Empty, "balanced", or a named opening's code. */
  from: "",
  clock: "",
  minutes: "5",
  increment: "3",
  seconds: "30",
};
/** The form's fields, as text. */
export type Choices = typeof FIRST_TIME;

/** The first release had `swap2` in place of `opening`. */
export function withDefaults(data: Record<string, unknown>): Choices {
  const usual = { ...FIRST_TIME, opening: data.swap2 ? "swap2" : "" };
  const entries = Object.entries(usual).map(([name, value]) => [name, `${data[name] ?? value}`]);
  return Object.fromEntries(entries);
}

const remembered = store("new-game-2", 1, withDefaults);
const rememberedByVersion1 = store("new-game", 1, withDefaults);

/** The game of her own country comes first for a Vietnamese visitor. */
export function presetsFor(lang: Lang): Preset[] {
  const first = usualRule(lang) === "caro" ? "caro" : "gomoku";
  return [first, ...(Object.keys(PRESETS) as Preset[]).filter((preset) => preset !== first)];
}

export function lastChoices(lang: Lang): Choices {
  const [preset] = presetsFor(lang);
  return remembered.read() ?? rememberedByVersion1.read() ?? withDefaults({ preset });
}

export function rememberChoices(choices: Choices) {
  remembered.write(choices);
}

export function gameOptions(choices: Choices): GameOptions {
  const { preset, width, height, k, rule, overline } = choices;
  const opening = (choices.opening || null) as Opening | null;
  if (preset === "caro" && overline) return { rule: "caro-overline", opening };
  if (preset !== "custom") return { ...PRESETS[preset as Preset], opening };
  return {
    width: Number(width),
    height: Number(height),
    k: Number(k),
    rule: rule as Rule,
    opening,
  };
}

/** A game by link has no clock. Throws `bad-minutes`, `bad-increment` or `bad-seconds`. */
export function clockOf(choices: Choices): TimeControl | null {
  const read = (name: keyof typeof CLOCK_LIMITS, unit: number) => {
    const limits = CLOCK_LIMITS[name];
    const value = Number(choices[name]);
    if (value >= limits.min && value <= limits.max) return Math.round(value * unit);
    throw Object.assign(codedError(`bad-${name}`, `${name} is out of range`), limits);
  };
  if (!choices.clock || choices.opponent === "link") return null;
  if (choices.clock === "per-move") return { kind: "per-move", moveMs: read("seconds", SECOND) };
  const baseMs = read("minutes", MINUTE);
  return { kind: "increment", baseMs, incrementMs: read("increment", SECOND) };
}
