// Live games' place on the site. This file is in the first download, and the rest comes on demand.
import type { Game, Seat, TimeControl } from "../../wasm/play";

export function startLive() {}

export function openLiveLink(fragment: string): boolean {
  return /^(live|watch)\d/.test(fragment);
}

export function inviteFriend(_game: Game, _terms: { you: Seat; clock: TimeControl | null }) {}
