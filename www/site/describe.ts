// A match and its players, in words.
import type { Lang } from "../lib/i18n";
import { errorsText, playText, siteText as t } from "../locales/text";
import { levelName } from "../play/levels";
import type { Match } from "../play/match";
import { ruleName } from "../ui/errors";
import type { GameInput } from "../ui/host";
import { sideName } from "../view/names";
import type { ViewOptions } from "../view/scene";
import type { Game, PlayerView, SessionView } from "../wasm/play";

/** "15×15 · Renju", or "3×3 · 3 in a row". */
export function describeRules(lang: Lang, game: Pick<Game, "options">): string {
  const { width, height, k, rule, opening } = game.options();
  const row = (rule === "freestyle" || k !== 5) && t(lang, "inARow", { k });
  const parts = [`${width}×${height}`, rule !== "freestyle" && ruleName(lang, rule), row];
  return [...parts, opening && errorsText(lang, opening)].filter(Boolean).join(" · ");
}

export function opponentName(lang: Lang, { level }: SessionView): string {
  if (level === null) return t(lang, "friend");
  return t(lang, "computerAt", { level: levelName(lang, level) });
}

export function playerName(
  { game, view }: Match,
  player: PlayerView,
  options: ViewOptions,
): string {
  const { lang, look } = options;
  if (player.name) return player.name;
  if (player.role === "you") return t(lang, "you");
  if (player.role !== "player") return opponentName(lang, view);
  const byColour = look === "wood" && !game.options().opening;
  return byColour ? sideName(lang, player.colour) : playText(lang, player.seat);
}

/** The game as the other screens take it. */
export function describeMatch(match: Match, options: ViewOptions): GameInput {
  const { players, level } = match.view;
  const names = players.map((player) => [player.colour, playerName(match, player, options)]);
  return {
    save: match.game.save(),
    ...Object.fromEntries(names),
    you: players.find(({ role }) => role === "you")?.colour,
    level: level ?? undefined,
  };
}
