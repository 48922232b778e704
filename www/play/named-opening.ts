// The 26 openings that have names, and starting a game from one.
import type { Lang } from "../lib/i18n";
import { openingsText as t } from "../locales/text";

/** The opening rules, in the order in which they are offered. */
export const OPENINGS = [
  "swap2",
  "swap",
  "swap-first",
  "pro",
  "long-pro",
  "rif",
  "yamaguchi",
  "soosyrv-8",
  "taraguchi-10",
] as const;

const OF_EACH_KIND = 13;

/** D1 to D13, then I1 to I13. `Game.playNamed` takes them. */
export function openingCodes(): string[] {
  const numbers = Array.from({ length: OF_EACH_KIND }, (_, index) => index + 1);
  return ["D", "I"].flatMap((kind) => numbers.map((number) => `${kind}${number}`));
}

/** As in "Kagetsu (D4)", or "" for no opening. */
export function openingTitle(lang: Lang, code: string | null): string {
  return code && t.has(lang, code) ? t(lang, "title", { name: t(lang, code), code }) : "";
}
