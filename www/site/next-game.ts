// The games that begin with no dialog: a visitor's first, and the one after this.
import type { Lang } from "../lib/i18n";
import { DEFAULT_LEVEL } from "../play/computer";
import type { PlayHost } from "../play/host";
import type { Match } from "../play/match";
import { Game, type Seat, Session, type TimeControl } from "../wasm/play";
import { usualRule } from "./settings";

export function againstComputer(game: Game, level: number, you: Seat, clock?: TimeControl) {
  return new Session(game, { opponent: { kind: "computer", you, level }, clock });
}

export function firstGame(lang: Lang): Session {
  return againstComputer(new Game({ rule: usualRule(lang) }), DEFAULT_LEVEL, "first");
}

/** The same rules, seat and clock against another level. */
export function atLevel({ game, view }: Match, level: number): Session {
  return againstComputer(new Game(game.options()), level, view.you ?? "first", view.clock?.control);
}

/** Begins the next game of the series, or a fresh start of one that is unfinished. */
export function beginNextGame(host: PlayHost) {
  const { match } = host;
  const { session, game, view } = match;
  // A live rematch is only asked for here. It begins when the friend has agreed.
  if (session.terms().opponent?.kind === "live") return void match.act("rematch");
  const command = (["play-again", "rematch"] as const).find((each) => match.can(each));
  const next = Session.load(session.save());
  if (!command || !next || !view.actor) {
    return host.begin(new Session(new Game(game.options()), session.terms()));
  }
  next.apply(view.actor, command, Date.now());
  // The friend may have begun this round already.
  if (!host.resume(next.view().sharedId ?? "")) host.begin(next);
}
