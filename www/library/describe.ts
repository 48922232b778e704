// A game in a few words.
import type { Lang } from "../lib/i18n";
import { errorsText, gamesText as t } from "../locales/text";
import { openingTitle } from "../play/lists";
import { ruleName } from "../ui/errors";
import type { Row, Summary } from "./worker/types";

type Described = Summary & Partial<Pick<Row, "assumed" | "named">>;

export function nameOfGame(lang: Lang, { black, white, title }: Summary): string {
  if (!black && !white) return title || t(lang, "untitled");
  return t(lang, "versus", { black: black || "?", white: white || "?" });
}

export function factsOfGame(lang: Lang, game: Described): string {
  const rule = ruleName(lang, game.rule);
  const size = `${game.width}×${game.height}`;
  const said = (what: "rule" | "size", value: string) =>
    game.assumed?.includes(what) ? t(lang, "assumed", { value }) : value;
  const facts = [
    said("rule", rule),
    said("size", size),
    game.k !== 5 && t(lang, "inARow", { k: game.k }),
    game.opening && errorsText(lang, game.opening),
    openingTitle(lang, game.named ?? null),
    !game.isLibrary && t(lang, game.result ?? "noResult"),
    game.isLibrary
      ? t(lang, "positions", counted(lang, game.nodes))
      : t(lang, "moves", { count: game.moves }),
    game.date,
  ];
  return facts.filter(Boolean).join(" · ");
}

/** For a message that shows a large number as `{number}`, and takes its plural from `{count}`. */
export function counted(lang: Lang, count: number) {
  return { count, number: count.toLocaleString(lang) };
}
