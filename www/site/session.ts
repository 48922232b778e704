import type { Lang } from "../lib/i18n";
import { playText, siteText as t } from "../locales/text";
import { levelName } from "../play/levels";
import { changesSession, Match } from "../play/match";
import type { GameInput } from "../ui/host";
import { sideName } from "../view/names";
import type { ViewOptions } from "../view/scene";
import type { PlayerView, Session, SessionView } from "../wasm/slim";
import type { TabSave } from "./saves";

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

/** The Play screen's match, with its place in storage. */
export class KeptMatch {
  readonly match: Match;
  /** Whether the last attempt to save worked. */
  saved = true;

  constructor(
    session: Session,
    readonly place: TabSave,
  ) {
    this.match = new Match(session);
    this.match.listen((event) => changesSession(event) && this.save());
  }

  save() {
    this.saved = this.place.write({ save: this.match.session.save(), updated: Date.now() });
  }
}
