// A hint comes in stages: that there is something, where to look, and the move.
import type { Lang } from "../../lib/i18n";
import { wordsIn } from "../../locales/text";
import { type Overlay, opposite } from "../../view/scene";
import type { Clue, Hint, Topic } from "../../wasm/play";
import type { Words } from "./words";

const t = wordsIn("coach");
const playText = wordsIn("play");

function stagesOf({ topic, clue, line }: Hint) {
  return [topic && "topic", clue && "clue", line.length > 0 && "move"].filter(Boolean);
}

/** What is marked once Hint has been pressed so many times. */
export function hintOverlay(lang: Lang, hint: Hint, presses: number): Overlay {
  const shown = stagesOf(hint).slice(0, presses);
  const label = playText(lang, "hint");
  const clue = shown.includes("clue") ? hint.clue : null;
  const stones = clue?.kind === "row" ? clue.stones : clue ? [clue.stone] : [];
  const move = shown.includes("move") ? hint.line.slice(0, 1) : [];
  return {
    marks: [
      ...stones.map((point) => ({ ...point, shape: "triangle", tone: "neutral", label }) as const),
      ...move.map((point) => ({ ...point, shape: "ring", tone: "good", label }) as const),
    ],
  };
}

/** What is said once Hint has been pressed so many times. */
export function hintText(words: Words, hint: Hint, presses: number): string {
  const { lang } = words;
  const { topic, clue, line, lost } = hint;
  const stages = stagesOf(hint);
  const stage = stages.slice(0, presses).at(-1);
  const more = presses < stages.length && t(lang, "hintMore");
  if (topic && stage === "topic") return words.sentences(topicText(words, topic), more);
  if (clue && stage === "clue") return words.sentences(clueText(words, clue), more);
  if (line.length === 0) return playText(lang, "hintPass");
  const point = words.point(line[0]);
  return lost ? t(lang, "hintResist", { point }) : playText(lang, "hintAt", { point });
}

function clueText(words: Words, clue: Clue): string {
  if (clue.kind === "near") return t(words.lang, "hintNear", { point: words.point(clue.stone) });
  const key = clue.owner === words.game.status().turn ? "hintOwnRow" : "hintTheirRow";
  return t(words.lang, key, { stones: words.all(clue.stones) });
}

function topicText(words: Words, topic: Topic): string {
  const { lang } = words;
  const side = words.side(opposite(words.game.status().turn));
  switch (topic.kind) {
    case "start":
      return t(lang, "hintStart");
    case "win":
      return t(lang, topic.moves === 1 ? "hintNow" : "hintWin", { moves: topic.moves });
    case "answer":
      return t(lang, topic.row === "open-three" ? "hintThree" : "hintFour", { side });
    case "danger":
      return t(lang, "hintDanger", { side });
    case "astray":
      return t(lang, "hintAstray");
    case "build":
      return t(lang, "hintBuild");
  }
}
