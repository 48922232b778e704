// What is said of a move in a puzzle.

import type { Goal, Judgement } from "../../engine/coach-results";
import { playText, coachText as t } from "../../locales/text";
import { type Colour, opposite } from "../../view/scene";
import type { Words } from "./words";

/** "Black to play and win in 3 moves." */
export function taskText(words: Words, goal: Goal, you: Colour, moves?: number): string {
  const sides = { side: words.side(you), other: words.side(opposite(you)) };
  if (goal === "win" && moves) return t(words.lang, "winIn", { ...sides, moves });
  return t(words.lang, goal, sides);
}

export function feedbackText(words: Words, goal: Goal, you: Colour, judgement: Judgement): string {
  const { lang } = words;
  const { ruling, proven, line, moves, foul } = judgement;
  const other = words.side(opposite(you));
  const values = { other, point: words.point(line[0]), moves: moves ?? 0 };
  switch (ruling) {
    case "solved":
      if (goal === "defend") return t(lang, proven ? "held" : "seemsToHold");
      return t(lang, proven ? "solved" : "asGood");
    case "goes-on": {
      const answer = line[0]
        ? t(lang, "answered", values)
        : playText(lang, "passed", { side: other });
      if (goal === "defend") return words.sentences(answer, t(lang, "delayed"));
      if (!proven) return words.sentences(answer, t(lang, "unproven"));
      const reply = foul ? t(lang, "cannotBlock", { point: words.point(foul) }) : answer;
      return words.sentences(t(lang, "right"), reply, moves !== null && t(lang, "toGo", values));
    }
    case "loses":
      return t(lang, moves === 1 ? "losesNow" : "loses", values);
    case "escapes":
      return t(lang, line[0] ? "escapes" : "drawn", values);
    default:
      return t(lang, ruling, values);
  }
}
