// What a player's clock shows.
import type { ClockView, PlayerView } from "../../wasm/play";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
/** Time is low in the last fifth of the allowance, but never for longer than this. */
const LOW_SHARE = 0.2;
const LOW_AT_MOST = 30 * SECOND;

export function timeLeft(player: PlayerView, { since }: ClockView, now: number): number {
  const spent = player.toAct && since !== null ? Math.max(now - since, 0) : 0;
  return Math.max((player.clockMs ?? 0) - spent, 0);
}

export function isLow(left: number, { control }: ClockView): boolean {
  const allowance = control.kind === "increment" ? control.baseMs : control.moveMs;
  return left <= Math.min(allowance * LOW_SHARE, LOW_AT_MOST);
}

/** Rounded up, so that 0:00 is shown only once the time has run out. */
export function clockText(left: number): string {
  const whole = Math.ceil(left / SECOND) * SECOND;
  const seconds = `${(whole % MINUTE) / SECOND}`.padStart(2, "0");
  return `${Math.floor(whole / MINUTE)}:${seconds}`;
}
