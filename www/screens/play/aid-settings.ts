// When the board marks threats, and when it warns of a losing move.
import type { Match } from "../../play/match";
import { type Aids, aids } from "../../store/things/play";

/** "Automatic" turns an aid on against the computer up to this level. */
const LAST_AIDED_LEVEL = 1;

/** Whether aids are part of this match unless they are turned off. */
export function isAutomatic({ view }: Match): boolean {
  return view.level !== null && view.level <= LAST_AIDED_LEVEL;
}

export function isOn(aid: keyof Aids, match: Match): boolean {
  const value = aids.value[aid];
  return match.view.aidsAllowed && (value === "auto" ? isAutomatic(match) : value === "on");
}
