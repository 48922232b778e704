// What can be done with the Play screen's game, from there and from other screens.
import { computed, effect, signal, untracked } from "@preact/signals";
import type { Match } from "../../play/match";
import { goToPlay, open, type ScreenName } from "../../ui/navigation";
import { type NoticeAction, warn } from "../../ui/notice";
import { settings, viewOptions } from "../../ui/settings";
import type { Point } from "../../view/scene";
import {
  Game,
  type GameOptions,
  type Seat,
  Session,
  type SessionEvent,
  type TimeControl,
} from "../../wasm/play";
import { describeMatch } from "./describe";
import { begin, gameId, match, resume } from "./keeping";
import { type ComputerLevel, chooseLevel, computerOpponent, usualLevel } from "./opponents";

/** How the board is drawn and its points are named. */
export const boardOptions = computed(() => {
  const { value: shown } = match;
  const options = viewOptions(untracked(() => shown.game.options()));
  return { ...options, hideForbidden: !settings.value.showForbidden };
});

/** Where the board is asked to show a ghost stone, which one more tap or Enter then plays. */
export const aim = signal<{ point?: Point }>({});

/** Each removes a notice that holds only until another link or game is opened. */
export const linkNotices: (() => void)[] = [];

export function warnOfLink(text: string, action?: NoticeAction) {
  linkNotices.push(warn(text, action));
}

export function dropLinkNotices() {
  for (const remove of linkNotices.splice(0)) remove();
}

/** Hears of each match that comes onto the board, with no event, and then of each of its events. */
export function followMatch(listener: (shown: Match, event?: SessionEvent) => void): () => void {
  return effect(() => {
    const { value: shown } = match;
    untracked(() => listener(shown));
    return shown.listen((event) => listener(shown, event));
  });
}

export function againstComputer(game: Game, level: ComputerLevel, you: Seat, clock?: TimeControl) {
  return new Session(game, { opponent: computerOpponent(level, you), clock });
}

/** The next game of the series, or a fresh start of one that is unfinished. */
function beginNextGame(shown: Match) {
  const { session, game, view } = shown;
  // A live rematch is only asked for here. It begins when the friend has agreed.
  if (session.terms().opponent?.kind === "live") return void shown.act("rematch");
  const command = (["play-again", "rematch"] as const).find((each) => shown.can(each));
  const next = Session.load(session.save());
  if (!command || !next || !view.actor) {
    return begin(new Session(new Game(game.options()), session.terms()));
  }
  next.apply(view.actor, command, Date.now());
  const { you, level } = next.view();
  if (you && level !== null) {
    const usual = usualLevel(view);
    const isNewOpponent = usual === "even" && view.strength === null;
    const terms = { ...next.terms(), opponent: computerOpponent(usual, you) };
    return begin(new Session(next.game(), isNewOpponent ? { ...terms, score: undefined } : terms));
  }
  // The friend may have begun this round already.
  if (!resume(next.view().sharedId ?? "")) begin(next);
}

/** With a `level`, it is the same rules, seat and clock against that one. */
export function playAgain(level?: number) {
  const { game, view } = match.value;
  const you = view.you ?? "first";
  if (level !== undefined) return challenge(level, game.options(), you, view.clock?.control);
  beginNextGame(match.value);
  goToPlay();
}

/** Begins a game against a level that the user has picked, which then stays their opponent. */
export function challenge(level: number, rules: GameOptions, you: Seat, clock?: TimeControl) {
  chooseLevel(level);
  begin(againstComputer(new Game(rules), level, you, clock));
  goToPlay();
}

/** Plays on from a position against the computer. `askPlayFrom` lets the user choose the level. */
export function playFrom(save: string, { level, you }: { level: ComputerLevel; you?: Seat }) {
  const game = Game.load(save);
  begin(againstComputer(game, level, you ?? game.details().seat));
  open(undefined);
}

/** Opens a screen on the game that is on the board. */
export function openWithGame(screen: ScreenName) {
  const game = gameId();
  open(screen, { ...describeMatch(match.value), params: game ? { game } : undefined });
}
