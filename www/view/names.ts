import type { Lang } from "../lib/i18n";
import { wordsIn } from "../locales/text";
import type { Colour, ViewOptions } from "./scene";

const t = wordsIn("board");

/** "Black" and "White", or on paper "X" and "O". */
export function sideName(lang: Lang, colour: Colour, look: ViewOptions["look"] = "wood"): string {
  if (look === "paper") return colour === "black" ? "X" : "O";
  return t(lang, colour);
}
