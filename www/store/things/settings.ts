// The settings of the whole site.
import { LANGS } from "../../lib/i18n";
import { type Data, declare } from "../registry";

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

function withDefaults(data: Data): Settings {
  const entries = Object.entries(CHOICES).map(([key, values]) => [
    key,
    values.find((value) => value === data[key]) ?? values[0],
  ]);
  return Object.fromEntries(entries);
}

export const settings = declare<Settings>({
  key: "settings",
  version: 1,
  initial: withDefaults({}),
  parse: withDefaults,
});
