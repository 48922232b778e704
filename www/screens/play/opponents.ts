// Whom the computer plays as: one of the levels, or an opponent who is even with the user.
import { DEFAULT_LEVEL } from "../../play/lists";
import { newGameChoices } from "../../store/things/play";
import { record } from "../../store/things/record";
import type { Opponent, Seat, SessionView } from "../../wasm/play";
import { evenStrength } from "../ladder/rating";

export type ComputerLevel = number | "even";

/** After so many games, someone who has never chosen a level is given the even opponent. */
const GAMES_TO_JUDGE = 3;

export function computerOpponent(level: ComputerLevel, you: Seat): Opponent {
  if (level !== "even") return { kind: "computer", you, level };
  const strength = evenStrength(record.value.results);
  // It wears the face of the nearest level that does not play at random.
  return { kind: "computer", you, level: Math.max(Math.round(strength / 100), 1), strength };
}

export function readLevel(text: string): ComputerLevel {
  return text === "even" ? text : Number(text);
}

function chosenLevel(): string {
  return (newGameChoices.value as { level?: string }).level ?? "";
}

/** What to remember of New game's level. To leave the first one as it is offered is no choice. */
export function levelToKeep(level: string, view: SessionView): string {
  const isAsOffered = readLevel(level) === DEFAULT_LEVEL && usualLevel(view) === DEFAULT_LEVEL;
  return isAsOffered && !chosenLevel() ? "" : level;
}

/** The level of the game after this one, unless the user chooses another. */
export function usualLevel(view?: SessionView): ComputerLevel {
  if (view?.strength) return "even";
  const chosen = chosenLevel();
  const level = view?.level ?? (chosen ? readLevel(chosen) : DEFAULT_LEVEL);
  const isJudged = record.value.results.length >= GAMES_TO_JUDGE;
  return !chosen && isJudged && level === DEFAULT_LEVEL ? "even" : level;
}
