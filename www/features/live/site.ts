// Starts, joins and leaves live games, and answers the Play screen's questions about them.
import { adoptStyles } from "../../lib/dom";
import { readText, writeText } from "../../lib/store";
import { liveText as t } from "../../locales/text";
import type { FriendTerms, PlayHost, Status } from "../../play/host";
import { explain } from "../../ui/errors";
import type { Game, Seat } from "../../wasm/play";
import { Table } from "../../wasm/play";
import { drawAttention } from "./attention";
import { awaitedActions, beginByLink, menuActions, toolActions } from "./buttons";
import { openInvitation, openWaiting, openWatching } from "./dialogs";
import { deviceNumber, newSecrets, type Secrets, secretsOfLink, seriesOf } from "./keys";
import css from "./live.css";
import { LiveGame } from "./live-game";
import { seatStore } from "./stored";
import { JOINING, seriesOnBoard } from "./whereabouts";
import { presenceNote, statusOf } from "./words";

adoptStyles(css);

/** The one on the board, and any that is on its way there, by series. */
const games = new Map<string, LiveGame>();
/** The link whose game is being waited for. A reload and the address may both bring it. */
let awaitedLink: string | undefined;
let hasOpenedLink = false;

function open(host: PlayHost, secrets: Secrets, fresh?: Table): LiveGame {
  const game = new LiveGame(host, secrets, fresh);
  close(games.get(game.series));
  games.set(game.series, game);
  game.start();
  game.listeners.add(() => host.refresh());
  drawAttention(host, game);
  host.refresh();
  return game;
}

function close(game?: LiveGame) {
  if (!game || games.get(game.series) !== game) return;
  game.close();
  games.delete(game.series);
}

export function invite(host: PlayHost, board: Game, { you, clock }: FriendTerms) {
  const secrets = newSecrets();
  const opponent = { kind: "live", you, series: seriesOf(secrets), round: 1 } as const;
  const table = Table.host(board, { opponent, clock }, deviceNumber(secrets), Date.now());
  const game = open(host, secrets, table);
  openWaiting(host, game, {
    byLink: () => beginByLink(host, board, you),
    ended: () => (game.match ? openInvitation(host, game) : close(game)),
  });
}

/** This browser's own place at the table, if it has one that is as good as the link's. */
function secretsFor(linked: Secrets): Secrets {
  const seat = seatStore(seriesOf(linked));
  const known = seat.read()?.secrets;
  if (known && (known.invitation || !linked.invitation)) return known;
  seat.write({ secrets: linked, updated: Date.now() });
  return linked;
}

export function join(host: PlayHost, fragment: string) {
  if (fragment === awaitedLink) return;
  hasOpenedLink = true;
  writeText(JOINING, null);
  let linked: Secrets;
  try {
    linked = secretsOfLink(fragment);
  } catch (error) {
    host.warn(explain(host.lang, error));
    return;
  }
  const secrets = secretsFor(linked);
  // Opening it a second time would free the seat for a moment, and another tab would take it.
  const known = games.get(seriesOf(secrets));
  const game = known?.secrets.invitation === secrets.invitation ? known : open(host, secrets);
  if (game.view.isElsewhere) game.takeSeat();
  if (game.view.stage === "inviting") host.notify(t(host.lang, "ownInvitation"));
  if (game.match) return;
  writeText(JOINING, fragment);
  awaitedLink = fragment;
  const ended = () => {
    if (awaitedLink === fragment) awaitedLink = undefined;
    if (readText(JOINING) === fragment) writeText(JOINING, null);
    if (!game.match) close(game);
  };
  openWaiting(host, game, { ended });
}

export function goOnJoining(host: PlayHost) {
  const fragment = readText(JOINING);
  if (fragment && !hasOpenedLink) join(host, fragment);
}

/** Leaves the game that was on the board, and takes up the one that is there now. */
export function followBoard(host: PlayHost) {
  for (const game of games.values()) {
    if (!game.match || game.match === host.match) continue;
    const { unsent, online, isElsewhere } = game.view;
    if (unsent && !online && !isElsewhere) host.warn(t(host.lang, "leftUnsent"));
    close(game);
  }
  const series = seriesOnBoard(host);
  const seat = series && !games.has(series) ? seatStore(series).read() : undefined;
  if (seat) open(host, seat.secrets);
  else host.refresh();
}

function gameOnBoard(host: PlayHost): LiveGame | undefined {
  return games.get(seriesOnBoard(host) ?? "");
}

export function status(host: PlayHost): Status | undefined {
  const game = gameOnBoard(host);
  if (game) return statusOf(host, game.view);
  const series = seriesOnBoard(host);
  const isLost = series && !host.match.over && !seatStore(series).read();
  return isLost ? { text: t(host.lang, "noSeat"), detail: t(host.lang, "noSeatWhy") } : undefined;
}

/** While it lasts, what there is to share is the way in. */
export function shareMatch(host: PlayHost): boolean {
  const game = gameOnBoard(host);
  if (!game || host.match.over) return false;
  if (game.view.stage === "inviting") openInvitation(host, game);
  else openWatching(host, game);
  return true;
}

export function actions(host: PlayHost) {
  const game = gameOnBoard(host);
  return game && awaitedActions(host, game);
}

export function tools(host: PlayHost) {
  const game = gameOnBoard(host);
  return game && toolActions(host, game);
}

export function menu(host: PlayHost) {
  const game = gameOnBoard(host);
  return game && menuActions(host, game);
}

export function playerNote(host: PlayHost, seat: Seat) {
  const game = gameOnBoard(host);
  return game && presenceNote(host.lang, game.view, seat);
}
