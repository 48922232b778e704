// The user's settings, as the views take them.

import { signal } from "@preact/signals";
import { LANGS, type Lang, pickLang } from "../lib/i18n";
import { store } from "../lib/store";
import { lang, switchMessages } from "../locales/text";
import { usualLook, type ViewOptions } from "../view/scene";
import type { GameOptions } from "../wasm/play";

/** The values that each setting may have. The first is the default. */
export const CHOICES = {
  lang: ["auto", ...LANGS],
  scheme: ["auto", "light", "dark"],
  look: ["auto", "wood", "paper"],
  labels: ["letters", "numbers"],
  moveNumbers: [false, true],
  coordinates: [true, false],
  sound: [false, true],
  vibration: [true, false],
  confirmTouch: [true, false],
  showForbidden: [true, false],
} as const;

export type Settings = { [Key in keyof typeof CHOICES]: (typeof CHOICES)[Key][number] };

function withDefaults(data: Record<string, unknown>): Settings {
  const entries = Object.entries(CHOICES).map(([key, values]) => [
    key,
    values.find((value) => value === data[key]) ?? values[0],
  ]);
  return Object.fromEntries(entries);
}

const saved = store("settings-2", 1, withDefaults);
export const settings = signal(
  saved.read() ?? store("settings", 1, withDefaults).read() ?? withDefaults({}),
);

export function langOf(setting: Settings["lang"]): Lang {
  return setting === "auto" ? pickLang(navigator.languages) : setting;
}

/** A language whose messages cannot be fetched is refused, so that the page can still start. */
export async function changeSettings(changes: Partial<Settings>) {
  if (changes.lang) await switchMessages(lang.peek(), langOf(changes.lang));
  settings.value = { ...settings.peek(), ...changes };
  saved.write(settings.peek());
}

/** The user's settings for a view of this board. */
export function viewOptions(board: GameOptions = {}): ViewOptions {
  const { scheme, labels, moveNumbers, coordinates, confirmTouch, look } = settings.value;
  return {
    lang: lang.value,
    look: look === "auto" ? usualLook(board) : look,
    scheme,
    labels,
    moveNumbers,
    coordinates,
    confirmTouch,
    still: false,
  };
}
