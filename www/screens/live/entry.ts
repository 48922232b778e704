// Live games' place on the site. This file is in the first download, and the rest comes on demand.
import { readText } from "../../store/local";
import { liveSeats } from "../../store/things/live";
import { onDemand } from "../../ui/notice";
import { Game, type Seat, type TimeControl } from "../../wasm/play";
import { followMatch } from "../play/state";
import { JOINING, seriesOf } from "./on-board";

const LIVE_LINK = /^(live|watch|seat|room)\d+-/;
const FRAGMENTS = /(?<=^|#)(?:(?:live|watch|seat|room)\d+-|g\d+\.)[\w-]+/g;
const HAND_IN = /\/rooms\?pupil=\S+/;

function withLive(use: (live: typeof import("./state")) => unknown) {
  onDemand(import("./state"), async (live) => {
    await live.loadLive();
    return use(live);
  });
}

/** Takes up the game on the board, any whose clock is running, and a link that was being opened. */
export function startLive() {
  const joining = readText(JOINING, "sessionStorage");
  if (joining && !location.hash) openLiveLink(joining);
  const running = liveSeats.names().filter((series) => liveSeats.at(series).peek()?.isTimed);
  if (running.length > 0) withLive((live) => live.followInBackground(running));
  followMatch((shown, event) => {
    if (!event && seriesOf(shown)) withLive((live) => live.followBoard());
  });
}

/** Returns whether the fragment is a live game's or a room's. */
export function openLiveLink(fragment: string): boolean {
  if (fragment.startsWith("room") && LIVE_LINK.test(fragment)) {
    onDemand(import("../rooms/state"), ({ openRoomLink }) => openRoomLink(fragment));
  } else if (LIVE_LINK.test(fragment)) withLive((live) => live.join(fragment));
  return LIVE_LINK.test(fragment);
}

function isFriendsLink(fragment: string): boolean {
  try {
    return Game.fromLink(fragment).takePurpose()?.kind === "friend";
  } catch {
    return false;
  }
}

/**
 * Opens an invitation or a hand-in in a pasted message as if it had been tapped, which an installed app cannot
 * rely on. Returns whether there was one.
 */
export function openPastedInvitation(text: string): boolean {
  const [fragment, another] = text.trim().match(HAND_IN) ?? text.trim().match(FRAGMENTS) ?? [];
  // Several links are a collection of records.
  if (!fragment || another) return false;
  if (![LIVE_LINK, HAND_IN].some((it) => it.test(fragment)) && !isFriendsLink(fragment))
    return false;
  location.hash = fragment;
  return true;
}

export function inviteFriend(game: Game, terms: { you: Seat; clock: TimeControl | null }) {
  withLive((live) => live.invite(game, terms));
}
