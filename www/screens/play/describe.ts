// A match and its players, in words.
import { lang, words } from "../../locales/text";
import { levelName } from "../../play/lists";
import type { Match } from "../../play/match";
import type { GameInput } from "../../ui/navigation";
import { viewOptions } from "../../ui/settings";
import { sideName } from "../../view/names";
import type { Game, PlayerView, SessionView } from "../../wasm/play";

const t = words("site");
const named = words("errors");
const playWords = words("play");

/** "15×15 · Renju", or "3×3 · 3 in a row". */
export function describeRules(game: Pick<Game, "options">): string {
  const { width, height, k, rule, opening } = game.options();
  const ruleName = (k === 5 || rule !== "freestyle") && named(rule);
  const parts = [`${width}×${height}`, ruleName, k !== 5 && t("inARow", { k })];
  return [...parts, opening && named(opening)].filter(Boolean).join(" · ");
}

/** The name of the computer's level, where it plays. */
export function computerName({ level, strength }: SessionView): string | undefined {
  if (level === null) return undefined;
  return strength === null ? levelName(lang.value, level) : t("even");
}

export function opponentName(view: SessionView): string {
  const level = computerName(view);
  if (level) return t("computerAt", { level });
  return view.players.find(({ role }) => role === "friend")?.name || t("friend");
}

export function playerName({ game, view }: Match, player: PlayerView): string {
  if (player.name) return player.name;
  if (player.role === "you") return t("you");
  if (player.role !== "player") return opponentName(view);
  const rules = game.options();
  const byColour = viewOptions(rules).look === "wood" && !rules.opening;
  return byColour ? sideName(lang.value, player.colour) : playWords(player.seat);
}

/** The game as the other screens take it. */
export function describeMatch(match: Match): GameInput {
  const { players, level } = match.view;
  const names = players.map((player) => [player.colour, playerName(match, player)]);
  return {
    save: match.game.save(),
    ...Object.fromEntries(names),
    you: players.find(({ role }) => role === "you")?.colour,
    level: level ?? undefined,
  };
}
