// A line that explains a rule when it first matters. Each is shown in one game only.
import type { Lang } from "../lib/i18n";
import { store } from "../lib/store";
import { siteText as t } from "../locales/text";
import type { Match } from "../play/match";

/** How many moves a rule's own line stays for. */
const OPENING_MOVES = 8;

/** What a newcomer might want explained here, the most pressing first. Not all have words. */
function topics({ game, view, yourTurn, over }: Match): (string | false)[] {
  if (over) return [];
  const { rule, opening } = game.options();
  return [
    yourTurn && `${opening}-${view.opening?.step}`,
    yourTurn && game.forbidden().length > 0 && "foul",
    !view.opening && game.status().moves < OPENING_MOVES && rule,
  ];
}

/** For each tip, the game in which it was shown. */
const shown = store("tips", 1, (data) => data);

export function tipFor(lang: Lang, match: Match, gameId: string): string | undefined {
  const names = topics(match).map((topic) => `tip-${topic}`);
  const tips = names.filter((name) => t.has(lang, name));
  const games = shown.read() ?? {};
  const tip = tips.find((each) => (games[each] ?? gameId) === gameId);
  // A game that is left before its first move uses up no tip.
  if (tip && !games[tip] && match.view.unfinished) shown.write({ ...games, [tip]: gameId });
  return tip && t(lang, tip);
}
