// What is said of a move in a puzzle.

import type { Assignment } from "../../engine/coach-results";
import { playText, coachText as t } from "../../locales/text";
import { type Colour, opposite } from "../../view/scene";
import { trapNote } from "../shown-line";
import type { Finding } from "./examiner";
import type { Words } from "./words";

/** "Black to play and win in 3 moves." */
export function taskText(words: Words, { goal, within }: Assignment, you: Colour): string {
  const sides = { side: words.side(you), other: words.side(opposite(you)) };
  if (goal === "win" && within) return t(words.lang, "winIn", { ...sides, moves: within });
  return t(words.lang, goal, sides);
}

export function feedbackText(words: Words, ask: Assignment, you: Colour, finding: Finding): string {
  const { ruling, missedFive, trap, comment } = finding;
  const five = missedFive && t(words.lang, words.fiveInARow ? "missedFive" : "missedWin");
  if (five && ruling === "slower") return five;
  const isRefuted = ruling !== "goes-on";
  return words.sentences(
    rulingText(words, ask, you, finding),
    isRefuted && five,
    isRefuted && trapNote(trap, words.options, words.height),
    comment,
  );
}

function rulingText(words: Words, ask: Assignment, you: Colour, finding: Finding): string {
  const { lang } = words;
  const { ruling, proven = true, line, moves } = finding;
  const values = { other: words.side(opposite(you)), point: words.point(line[0]) };
  switch (ruling) {
    case "solved":
      if (ask.goal === "defend") return t(lang, proven ? "held" : "seemsToHold");
      return t(lang, proven ? "solved" : "asGood");
    case "goes-on":
      return goesOnText(words, ask, you, finding);
    case "loses":
      return t(lang, moves === 1 ? "losesNow" : "loses", { ...values, moves: moves ?? 0 });
    case "escapes":
      return t(lang, line[0] ? "escapes" : "drawn", values);
    case "slower":
      return t(lang, proven ? "slower" : "notInTime", { moves: ask.within ?? 0 });
    default:
      return t(lang, ruling, values);
  }
}

function goesOnText(words: Words, ask: Assignment, you: Colour, finding: Finding): string {
  const { lang } = words;
  const { proven = true, line, moves, trap, detour, missedFive } = finding;
  const other = words.side(opposite(you));
  const answer = line[0]
    ? t(lang, "answered", { other, point: words.point(line[0]) })
    : playText(lang, "passed", { side: other });
  if (ask.goal === "defend") return words.sentences(answer, t(lang, "delayed"));
  if (!proven) return words.sentences(answer, t(lang, "unproven"));
  return words.sentences(
    t(lang, detour || missedFive ? "detour" : "right"),
    trap?.after === 0 ? trapNote(trap, words.options, words.height) : answer,
    typeof moves === "number" && t(lang, "toGo", { moves }),
  );
}
