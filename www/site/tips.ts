// A line that explains a rule when it first matters. Each is shown in one game only.
import { store } from "../lib/store";
import type { Key } from "../locales/text";
import type { Match } from "../play/match";

type Tip = Key<"site"> & `tip-${string}`;

/** How many moves a rule's own line stays for. */
const OPENING_MOVES = 4;
const RULE_TIPS: Record<string, Tip> = {
  standard: "tip-standard",
  renju: "tip-renju",
  caro: "tip-caro",
  "caro-overline": "tip-caro",
};

/** What a newcomer would want explained in this position, the most pressing first. */
function tipsThatApply({ game, view, yourTurn, over }: Match): (Tip | false | undefined)[] {
  if (over) return [];
  const { rule, opening } = game.options();
  const step = opening === "swap2" && yourTurn && view.opening?.step;
  return [
    step === "place" && "tip-swap2",
    step === "choose" && "tip-swap2-choose",
    yourTurn && game.forbidden().length > 0 && "tip-foul",
    game.status().moves < OPENING_MOVES && RULE_TIPS[rule],
  ];
}

/** For each tip, the game in which it was shown. */
const shown = store("tips", 1, (data) => data);

export function tipFor(match: Match, gameId: string): Tip | undefined {
  const tips = tipsThatApply(match).filter((tip): tip is Tip => Boolean(tip));
  if (tips.length === 0) return undefined;
  const games = shown.read() ?? {};
  const tip = tips.find((each) => (games[each] ?? gameId) === gameId);
  // A game that is left before its first move uses up no tip.
  if (tip && !games[tip] && match.view.unfinished) shown.write({ ...games, [tip]: gameId });
  return tip;
}
