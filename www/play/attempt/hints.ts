// A hint comes in stages: that there is something, where to look, and the move.
import type { Lang } from "../../lib/i18n";
import { wordsIn } from "../../locales/text";
import { type Overlay, opposite } from "../../view/scene";
import type { Clue, Hint, Topic } from "../../wasm/play";
import type { Words } from "./words";

const t = wordsIn("coach");
const playText = wordsIn("play");

const PLAIN_TOPICS = {
  start: "hintStart",
  danger: "hintDanger",
  astray: "hintAstray",
  build: "hintBuild",
} as const;

function stageOf({ topic, clue, line }: Hint, presses: number) {
  const stages = [topic && "topic", clue && "clue", line.length > 0 && "move"];
  return stages.filter(Boolean).slice(0, presses).at(-1);
}

/** What is marked once Hint has been pressed so many times. */
export function hintOverlay(lang: Lang, hint: Hint, presses: number): Overlay {
  const { clue, line } = hint;
  const stage = stageOf(hint, presses);
  const label = playText(lang, "hint");
  if (stage === "move" && line[0]) {
    return { marks: [{ ...line[0], shape: "ring", tone: "good", label }] };
  }
  if (stage !== "clue" || !clue) return {};
  const stones = "row" in clue ? clue.row.stones : [clue.near.stone];
  return { marks: stones.map((at) => ({ ...at, shape: "triangle", tone: "neutral", label })) };
}

/** What is said once Hint has been pressed so many times. */
export function hintText(words: Words, hint: Hint, presses: number): string {
  const { lang } = words;
  const { topic, clue, line, lost } = hint;
  const stage = stageOf(hint, presses);
  const more = stage !== stageOf(hint, presses + 1) && t(lang, "hintMore");
  if (topic && stage === "topic") return words.sentences(topicText(words, topic), more);
  if (clue && stage === "clue") return words.sentences(clueText(words, clue), more);
  if (line.length === 0) return playText(lang, "hintPass");
  const point = words.point(line[0]);
  return lost ? t(lang, "hintResist", { point }) : playText(lang, "hintAt", { point });
}

function clueText(words: Words, clue: Clue): string {
  if ("near" in clue) return t(words.lang, "hintNear", { point: words.point(clue.near.stone) });
  const { owner, stones } = clue.row;
  const key = owner === words.game.status().turn ? "hintOwnRow" : "hintTheirRow";
  return t(words.lang, key, { stones: words.all(stones) });
}

function topicText(words: Words, topic: Topic): string {
  const { lang } = words;
  const side = words.side(opposite(words.game.status().turn));
  if (typeof topic === "string") return t(lang, PLAIN_TOPICS[topic], { side });
  if ("win" in topic) return t(lang, topic.win.moves === 1 ? "hintNow" : "hintWin", topic.win);
  return t(lang, topic.answer.row === "open-three" ? "hintThree" : "hintFour", { side });
}
