// What is said, and marked, at each turn of an attempt.
import { wordsIn } from "../../locales/text";
import { type Overlay, opposite } from "../../view/scene";
import type { AttemptView, Judgement, Verdict } from "../../wasm/play";
import { trapNote } from "../shown-line";
import { refusalRemark } from "../status";
import { downloadText, failureText } from "./engine-words";
import { hintOverlay, hintText } from "./hints";
import type { Words } from "./words";

const t = wordsIn("coach");
const playText = wordsIn("play");

interface Feedback {
  text: string;
  overlay?: Overlay;
  tone?: "good" | "bad";
}

export function remarkOf(words: Words, view: AttemptView, failure: unknown): Feedback {
  const { lang, options } = words;
  const { message, line, state } = view;
  switch (message.kind) {
    case "task":
      return { text: taskText(words, view) };
    case "judging":
      return { text: downloadText(lang, "judge") ?? t(lang, "judging") };
    case "seeking-hint":
      return { text: downloadText(lang, "judge") ?? playText(lang, "hintWait") };
    case "failed":
      return { text: failureText(lang, failure), tone: "bad" };
    case "refused": {
      const remark = refusalRemark(words, message.code as Verdict, message.point);
      return { ...remark, text: remark.text(options) };
    }
    case "hint": {
      const { hint, stages } = message;
      return { text: hintText(words, hint, stages), overlay: hintOverlay(lang, hint, stages) };
    }
    case "answer": {
      const [first, second] = line?.points ?? [];
      const answer = t(lang, second ? "answerLine" : "answerPoint", { point: words.point(first) });
      return { text: words.sentences(answer, trapNote(line?.trap, options, words.height)) };
    }
    case "no-answer":
      return { text: t(lang, "hintAstray") };
    case "ruling": {
      const text = words.sentences(rulingText(words, view, message.judgement), message.comment);
      return { text, tone: state === "solved" ? "good" : state === "wrong" ? "bad" : undefined };
    }
  }
}

/** "Black to play and win in 3 moves." */
function taskText(words: Words, { assignment: { goal, within }, you }: AttemptView): string {
  const sides = { side: words.side(you), other: words.side(opposite(you)) };
  return t(words.lang, within && goal === "win" ? "winIn" : goal, { ...sides, moves: within ?? 0 });
}

function rulingText(words: Words, view: AttemptView, judgement: Judgement): string {
  const { lang } = words;
  const { ruling, proven, line, moves, missedFive, trap } = judgement;
  const { goal, within = 0 } = view.assignment;
  const other = words.side(opposite(view.you));
  const values = { other, point: words.point(line[0]), moves: moves ?? 0 };
  const five = missedFive && t(lang, words.fiveInARow ? "missedFive" : "missedWin");
  const foul = trapNote(trap, words.options, words.height);
  switch (ruling) {
    case "solved":
      if (view.standing === "answer-shown") return t(lang, "playedOut");
      if (goal === "defend") return t(lang, proven ? "held" : "seemsToHold");
      return t(lang, proven ? "solved" : "asGood");
    case "goes-on": {
      const reply = line[0]
        ? t(lang, "answered", values)
        : playText(lang, "passed", { side: other });
      if (goal === "defend") return words.sentences(reply, t(lang, "delayed"));
      if (!proven) return words.sentences(reply, t(lang, "unproven"));
      return words.sentences(
        t(lang, judgement.detour || missedFive ? "detour" : "right"),
        trap?.after === 0 ? foul : reply,
        moves !== null && t(lang, "toGo", values),
      );
    }
    case "slower":
      return five || t(lang, proven ? "slower" : "notInTime", { moves: within });
    case "loses":
      return words.sentences(t(lang, moves === 1 ? "losesNow" : "loses", values), five, foul);
    default: {
      const key = ruling === "escapes" && !line[0] ? "drawn" : ruling;
      return words.sentences(t(lang, key, values), five, foul);
    }
  }
}
