// Whom the computer plays as: one of the levels, or an opponent who is even with the user.
import { newGameChoices } from "../../store/things/play";
import { record } from "../../store/things/record";
import { lists, type Opponent, type Seat, type SessionView } from "../../wasm/play";
import { ladder } from "./results";

export type ComputerLevel = number | "even";

/** After so many games, someone who has never chosen a level is given the even opponent. */
const GAMES_TO_JUDGE = 3;

export function computerOpponent(level: ComputerLevel, you: Seat): Opponent {
  if (level !== "even") return { kind: "computer", you, level };
  const { evenLevel, evenStrength } = ladder.value;
  return { kind: "computer", you, level: evenLevel, strength: evenStrength };
}

export function readLevel(text: string): ComputerLevel {
  return text === "even" ? text : Number(text);
}

function chosenLevel(): string {
  return (newGameChoices.value as { level?: string }).level ?? "";
}

export function chooseLevel(level: number) {
  newGameChoices.update((choices) => ({ ...choices, level: `${level}` }));
}

/** What to remember of New game's level. To leave the first one as it is offered is no choice. */
export function levelToKeep(level: string, view: SessionView): string {
  const { firstLevel } = lists();
  const isAsOffered = readLevel(level) === firstLevel && usualLevel(view) === firstLevel;
  return isAsOffered && !chosenLevel() ? "" : level;
}

/** The level of the game after this one, unless the user chooses another. */
export function usualLevel(view?: SessionView): ComputerLevel {
  if (view?.strength) return "even";
  const { firstLevel } = lists();
  const chosen = chosenLevel();
  const level = view?.level ?? (chosen ? readLevel(chosen) : firstLevel);
  const isJudged = record.value.results.length >= GAMES_TO_JUDGE;
  return !chosen && isJudged && level === firstLevel ? "even" : level;
}
