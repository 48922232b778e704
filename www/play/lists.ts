// What there is to choose from, as Rust lists it, and the names of those things.
import type { Lang } from "../lib/i18n";
import { wordsIn } from "../locales/text";

export { lists } from "../wasm/play";

const playText = wordsIn("play");
const openingsText = wordsIn("openings");

export function levelName(lang: Lang, level: number): string {
  return playText(lang, `level${level}` as "level0");
}

/** As in "Kagetsu (D4)", or "" for no opening. */
export function openingTitle(lang: Lang, code: string | null): string {
  if (!code || !openingsText.has(lang, code)) return "";
  return openingsText(lang, "title", { name: openingsText(lang, code), code });
}
