// A game in a few words, in the page's language.
import { lang, words } from "../../locales/text";
import { openingTitle } from "../../play/lists";
import type { Collection, Row, Summary } from "../../store/types";

const t = words("games");
const named = words("errors");

/** Each result, with the key of its words. */
export const RESULTS = [
  ["black", "black"],
  ["white", "white"],
  ["draw", "draw"],
  ["none", "noResult"],
] as const;

/** For a message that shows a large number as `{number}`, and takes its plural from `{count}`. */
export function counted(count: number) {
  return { count, number: count.toLocaleString(lang.value) };
}

export function nameOfGame({ black, white, title }: Pick<Summary, "black" | "white" | "title">) {
  if (!black && !white) return title || t("untitled");
  return t("versus", { black: black || "?", white: white || "?" });
}

export function nameOfCollection({ name }: Collection): string {
  return name || t("unnamedCollection");
}

type Described = Omit<Summary, "isLibrary"> & Partial<Pick<Row, "isLibrary" | "assumed" | "named">>;

export function factsOfGame(game: Described): string {
  const said = (what: "rule" | "size", value: string) =>
    game.assumed?.includes(what) ? t("assumed", { value }) : value;
  const facts = [
    said("rule", named(game.rule)),
    said("size", `${game.width}×${game.height}`),
    game.k !== 5 && t("inARow", { k: game.k }),
    game.opening && named(game.opening),
    openingTitle(lang.value, game.named ?? null),
    !game.isLibrary && t(game.result ?? "noResult"),
    game.isLibrary ? t("positions", counted(game.nodes)) : t("moves", { count: game.moves }),
    game.date,
  ];
  return facts.filter(Boolean).join(" · ");
}
