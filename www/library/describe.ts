// A game in a few words.
import type { Lang } from "../lib/i18n";
import { errorsText, gamesText as t } from "../locales/text";
import { ruleName } from "../ui/errors";
import type { Labels, Summary } from "./worker/types";

export function nameOfGame(lang: Lang, { black, white, title }: Summary): string {
  if (!black && !white) return title || t(lang, "untitled");
  return t(lang, "versus", { black: black || "?", white: white || "?" });
}

export function factsOfGame(lang: Lang, game: Summary & Pick<Labels, "assumed">): string {
  const rule = ruleName(lang, game.rule);
  const size = `${game.width}×${game.height}`;
  const said = (what: "rule" | "size", value: string) =>
    game.assumed?.includes(what) ? t(lang, "assumed", { value }) : value;
  const facts = [
    said("rule", rule),
    said("size", size),
    game.k !== 5 && t(lang, "inARow", { k: game.k }),
    game.opening && errorsText(lang, game.opening),
    t(lang, game.result ?? "noResult"),
    t(lang, "moves", { count: game.moves }),
    game.date,
  ];
  return facts.filter(Boolean).join(" · ");
}
