import type { Lang } from "../lib/i18n";
import { playText as t } from "../locales/text";

export function levelName(lang: Lang, level: number): string {
  return t(lang, `level${level}` as "level0");
}
