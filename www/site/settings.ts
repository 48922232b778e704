import { usualLook } from "../element/attributes";
import { LANGS, type Lang, pickLang } from "../lib/i18n";
import { store } from "../lib/store";
import { switchMessages } from "../locales/text";
import type { ViewOptions } from "../view/scene";
import type { GameOptions } from "../wasm/slim";

/** The values that each setting may have. The first is the default. */
export const CHOICES = {
  lang: ["auto", ...LANGS],
  scheme: ["auto", "light", "dark"],
  look: ["auto", "wood", "paper"],
  labels: ["letters", "numbers"],
  moveNumbers: [false, true],
  sound: [false, true],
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

export class Settings {
  private readonly saved = store("settings", 1, withDefaults);
  values = this.saved.read() ?? withDefaults({});
  onChange = () => {};

  /** The language on show. It follows the setting once the new messages have loaded. */
  lang = this.wantedLang();

  set<Key extends keyof Values>(key: Key, value: Values[Key]) {
    this.values = { ...this.values, [key]: value };
    this.saved.write(this.values);
    return this.changed();
  }

  /** Takes in what another tab has changed. */
  reload() {
    this.values = this.saved.read() ?? this.values;
    this.changed();
  }

  viewOptions(board: GameOptions = {}): ViewOptions {
    const { lang, values } = this;
    const { scheme, labels, moveNumbers, confirmTouch } = values;
    const look = values.look === "auto" ? usualLook(board) : values.look;
    return { lang, look, scheme, labels, moveNumbers, confirmTouch, still: false };
  }

  private wantedLang(): Lang {
    return this.values.lang === "auto" ? pickLang(navigator.languages) : this.values.lang;
  }

  private async changed() {
    const wanted = this.wantedLang();
    if (wanted !== this.lang) await switchMessages(this.lang, wanted);
    if (wanted === this.wantedLang()) this.lang = wanted;
    this.onChange();
  }
}
