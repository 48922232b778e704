import { LANGS, type Lang, pickLang } from "../lib/i18n";
import { store } from "../lib/store";
import { switchMessages } from "../locales/text";
import type { ViewOptions } from "../view/scene";
import { usualLook } from "../view/scene";
import type { GameOptions, Rule } from "../wasm/play";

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
} as const;

type Values = { -readonly [Key in keyof typeof CHOICES]: (typeof CHOICES)[Key][number] };

function withDefaults(data: Record<string, unknown>): Values {
  const entries = Object.entries(CHOICES).map(([key, values]) => [
    key,
    values.find((value) => value === data[key]) ?? values[0],
  ]);
  return Object.fromEntries(entries);
}

function langOf(setting: Values["lang"]): Lang {
  return setting === "auto" ? pickLang(navigator.languages) : setting;
}

/** The rule of a visitor's first game. */
export function usualRule(lang: Lang): Rule {
  return lang === "vi" ? "caro" : "freestyle";
}

export class Settings {
  /** The first release would drop the languages and settings that it does not know from its key. */
  private readonly saved = store("settings-2", 1, withDefaults);
  values = this.saved.read() ?? store("settings", 1, withDefaults).read() ?? withDefaults({});
  onChange = () => {};

  /** The language on show. It follows the setting once the new messages have loaded. */
  lang = langOf(this.values.lang);

  /** A language whose messages cannot be fetched is refused, so that the page can still start. */
  async set<Key extends keyof Values>(key: Key, value: Values[Key]) {
    if (key === "lang") await switchMessages(this.lang, langOf(value as Values["lang"]));
    this.values = { ...this.values, [key]: value };
    this.saved.write(this.values);
    await this.changed();
  }

  /** Takes in what another tab, or a backup, has changed. */
  storageChanged(key: string | null) {
    if (key && !key.startsWith("wuziqi:settings")) return;
    this.values = this.saved.read() ?? this.values;
    this.changed().catch(console.warn);
  }

  viewOptions(board: GameOptions = {}): ViewOptions {
    const { lang, values } = this;
    const { scheme, labels, moveNumbers, coordinates, confirmTouch } = values;
    const look = values.look === "auto" ? usualLook(board) : values.look;
    return { lang, look, scheme, labels, moveNumbers, coordinates, confirmTouch, still: false };
  }

  private async changed() {
    const wanted = langOf(this.values.lang);
    if (wanted !== this.lang) await switchMessages(this.lang, wanted);
    if (wanted === langOf(this.values.lang)) this.lang = wanted;
    this.onChange();
  }
}
