// The user's settings, as the views take them.

import { type Lang, pickLang } from "../lib/i18n";
import { lang, switchMessages } from "../locales/text";
import { CHOICES, type Settings, settings } from "../store/things/settings";
import { usualLook, type ViewOptions } from "../view/scene";
import type { GameOptions, Rule } from "../wasm/play";

export { CHOICES, type Settings, settings };

export function langOf(setting: Settings["lang"]): Lang {
  return setting === "auto" ? pickLang(navigator.languages) : setting;
}

/** The rule of a visitor's first game. */
export function usualRule(language: Lang): Rule {
  if (language === "ko") return "omok";
  return language === "vi" ? "caro" : "freestyle";
}

/** A language whose messages cannot be fetched is refused, so that the page can still start. */
export async function changeSettings(changes: Partial<Settings>) {
  if (changes.lang) await switchMessages(lang.peek(), langOf(changes.lang));
  settings.update((values) => ({ ...values, ...changes }));
}

/** In Vietnam, Caro is a game of X and O on paper. */
function automaticLook(board: GameOptions): ViewOptions["look"] {
  return lang.value === "vi" && board.rule?.startsWith("caro") ? "paper" : usualLook(board);
}

/** The user's settings for a view of this board. */
export function viewOptions(board: GameOptions = {}): ViewOptions {
  const { scheme, labels, moveNumbers, coordinates, confirmTouch, look } = settings.value;
  return {
    lang: lang.value,
    look: look === "auto" ? automaticLook(board) : look,
    scheme,
    labels,
    moveNumbers,
    coordinates,
    confirmTouch,
    still: false,
  };
}
