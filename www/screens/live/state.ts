// The live games that this tab follows: how one is begun, joined, left and taken up again.
import { effect, signal, untracked } from "@preact/signals";
import { DAY_MS } from "../../lib/days";
import { once } from "../../lib/once";
import { lang, words } from "../../locales/text";
import { Author } from "../../net/keys";
import { gamesInProgress } from "../../store/games/played";
import { writeText } from "../../store/local";
import { liveSeats, type Secrets } from "../../store/things/live";
import { explain } from "../../ui/errors";
import { goToPlay, visit } from "../../ui/navigation";
import { notify, onDemand } from "../../ui/notice";
import { type Game, type Seat, Table, type TimeControl } from "../../wasm/play";
import { companion } from "../play/companion";
import { begin, discard, findSession, inProgress, match, resume } from "../play/keeping";
import { firstGame } from "../play/start";
import { warnOfLink } from "../play/state";
import { chime, drawAttention, forgetAttention } from "./attention";
import { beginByLink } from "./by-link";
import { seriesOfSecrets } from "./channel";
import { companionOf, withoutSeat } from "./companion";
import { openInvitation, openWaiting } from "./dialogs";
import { newSecrets, secretsOfLink, upToDate } from "./links";
import { LiveGame } from "./live-game";
import { JOINING, seriesOf } from "./on-board";

const t = words("live");
const FORGET_AFTER_MS = 30 * DAY_MS;

/** The one on the board, any that is on its way there, and unfinished ones that have left it. */
const games = signal<ReadonlyMap<string, LiveGame>>(new Map());
/** A reload and the address may both bring the same link. */
let awaitedLink: string | undefined;

function open(secrets: Secrets, fresh?: Table): LiveGame {
  const game = new LiveGame(secrets, {
    fresh,
    changed(changed, events) {
      drawAttention(changed, events);
      closeIfDone(changed);
    },
  });
  close(games.peek().get(game.series));
  games.value = new Map(games.peek()).set(game.series, game);
  return game;
}

function close(game?: LiveGame) {
  if (!game || games.peek().get(game.series) !== game) return;
  games.value = new Map([...games.peek()].filter(([, other]) => other !== game));
  game.close();
  forgetAttention(game);
}

/** A game that has left the board is followed for as long as it may need its player. */
function closeIfDone(game: LiveGame) {
  const round = game.round.peek();
  if (!round || game.isOnBoard) return;
  const { you, ending, actions } = round.view();
  if (!liveSeats.at(game.series).peek()) return close(game);
  if (you && ending && actions.includes("withdraw")) round.apply(you, "withdraw", Date.now());
  else if (!you || (ending && !game.view.peek()?.unsent)) {
    close(game);
    // A room's game has no rematch to wait for, and its watchers find it in the room.
    if (game.secrets.room) discard(round.id);
  }
}

/** The stored seat, brought up to date. */
function seatIn(series: string) {
  const stored = liveSeats.at(series);
  const seat = upToDate(stored.peek());
  if (seat && !stored.peek()?.secrets.host) stored.set(seat);
  return seat;
}

function openStored(series: string): LiveGame | undefined {
  const seat = games.peek().has(series) ? undefined : seatIn(series);
  return seat ? open(seat.secrets) : games.peek().get(series);
}

export function invite(board: Game, { you, clock }: { you: Seat; clock: TimeControl | null }) {
  const secrets = newSecrets();
  const opponent = { kind: "live", you, series: seriesOfSecrets(secrets), round: 1 } as const;
  const { identity } = new Author(secrets.device);
  const game = open(secrets, Table.host(board.save(), { opponent, clock }, identity, Date.now()));
  game.show();
  openWaiting(game, {
    byLink: () => beginByLink(board, you),
    ended: () => (game.round.peek() ? openInvitation(game) : close(game)),
  });
}

/** This browser's own place at the table, unless the link gives it a better one. */
async function secretsFor(linked: Secrets, isSeatLink: boolean): Promise<Secrets> {
  const series = seriesOfSecrets(linked);
  const known = seatIn(series);
  const isAsGood = !isSeatLink && (known?.secrets.invitation || !linked.invitation);
  if (known && (known.isPlayer || isAsGood)) return known.secrets;
  // The key must outlast a crash before it can take a seat.
  await liveSeats.at(series).set({ secrets: linked, updated: Date.now() });
  return linked;
}

export async function join(fragment: string) {
  if (fragment === awaitedLink) return;
  writeText(JOINING, null, "sessionStorage");
  let linked: Secrets;
  try {
    linked = secretsOfLink(fragment);
  } catch (error) {
    return warnOfLink(explain(lang.value, error));
  }
  const byLink = inProgress().find(
    ({ id, session }) => id.startsWith(`${seriesOfSecrets(linked)}.`) && session.link(),
  );
  if (byLink) return void resume(byLink.id);
  awaitedLink = fragment;
  const secrets = await secretsFor(linked, fragment.startsWith("seat"));
  const known = games.peek().get(seriesOfSecrets(secrets));
  const game = known?.secrets.device === secrets.device ? known : open(secrets);
  const ended = () => {
    if (awaitedLink === fragment) awaitedLink = undefined;
    writeText(JOINING, null, "sessionStorage");
    if (!game.round.peek()) close(game);
  };
  game.show();
  if (game.view.peek()?.stage === "inviting") notify(t("ownInvitation"));
  if (game.round.peek()) return ended();
  writeText(JOINING, fragment, "sessionStorage");
  openWaiting(game, { ended });
}

/** Goes to a game that a room or the lobby has arranged. Its host brings the table. */
export async function joinArranged(arranged: Secrets, fresh?: Table) {
  const secrets = await secretsFor(arranged, false);
  // This comes first, since it ends any wait for the same game.
  goToPlay();
  const known = games.peek().get(seriesOfSecrets(secrets));
  const game = known?.secrets.device === secrets.device ? known : open(secrets, fresh);
  if (arranged.invitation && game !== known) chime();
  game.show();
  if (!game.round.peek()) openWaiting(game, { ended: () => game.round.peek() || close(game) });
}

/** Puts an arranged game in the Bin, unless it has ended, and then says whether it was in sight. */
export function callOff(series: string, done: (wasShown: boolean) => void) {
  const id = `${series}.1`;
  const game = games.peek().get(series);
  const isAwaited = Boolean(game && !game.round.peek());
  const isOnBoard = seriesOf(match.peek()) === series;
  if (findSession(id)?.view().ending || !(isAwaited || isOnBoard || hasRound(series))) return;
  close(game);
  if (isOnBoard) begin(firstGame());
  discard(id);
  liveSeats.at(series).set(undefined);
  done(isAwaited || (isOnBoard && !visit.peek().screen));
}

/** Takes up the game that is on the board, and its room, which may have the next one. */
export function followBoard() {
  const series = seriesOf(match.peek());
  const game = series ? openStored(series) : undefined;
  game?.show();
  const room = game?.secrets.room?.room;
  if (room) onDemand(import("../rooms/state"), ({ enterRoom }) => enterRoom(room));
}

function hasRound(series: string): boolean {
  return gamesInProgress.peek().some(({ id }) => id.startsWith(`${series}.`));
}

export function followInBackground(all: string[]) {
  const others = all.filter((series) => series !== seriesOf(match.peek()) && hasRound(series));
  for (const series of others) openStored(series)?.follow();
}

/** A seat is kept for as long as a round is in progress, and for a month after its last change. */
function forgetOldSeats() {
  for (const series of liveSeats.names()) {
    const seat = liveSeats.at(series).peek();
    const isOld = seat && Date.now() - seat.updated > FORGET_AFTER_MS;
    if (isOld && !hasRound(series)) {
      liveSeats.at(series).set(undefined);
    }
  }
}

/** Follows the board: it gives Play its companion, and looks after the games that have left it. */
function accompany() {
  const series = seriesOf(match.value);
  const game = games.value.get(series ?? "");
  const isLost = series && !game && !upToDate(liveSeats.at(series).value);
  companion.value = isLost ? withoutSeat : game && companionOf(game);
  untracked(() => {
    for (const other of games.value.values()) {
      drawAttention(other, []);
      closeIfDone(other);
    }
  });
}

/** Nothing else here works before this has finished. */
export const loadLive = once(async () => {
  forgetOldSeats();
  effect(accompany);
});
