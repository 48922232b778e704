// The one staging of hints: that there is something, where to look, and the move.

import { playText, coachText as t } from "../../locales/text";
import { type Overlay, opposite, type ViewOptions } from "../../view/scene";
import type { Game } from "../../wasm/play";
import type { Remark } from "../match";
import type { Advice } from "./examiner";
import { Words } from "./words";

type Stage = "topic" | "clue" | "move";

/** One position's hint, of which each press gives away more. */
export class StagedHint {
  private readonly stages: Stage[];
  private presses = 0;

  constructor(
    readonly advice: Advice,
    private readonly game: Game,
  ) {
    const { topic, clue, line } = advice;
    this.stages = [];
    if (topic) this.stages.push("topic");
    if (clue) this.stages.push("clue");
    if (line.length > 0 || !topic) this.stages.push("move");
  }

  /** Whether the move has been named. */
  get isGivenAway(): boolean {
    return this.presses >= this.stages.length && this.advice.line.length > 0;
  }

  next(lang: ViewOptions["lang"]): Remark {
    this.presses = Math.min(this.presses + 1, this.stages.length);
    const shown = this.stages.slice(0, this.presses);
    const hasMore = this.presses < this.stages.length;
    return {
      overlay: this.overlay(shown, playText(lang, "hint")),
      text: (options) => {
        const words = new Words(this.game, options);
        const text = this.text(shown.at(-1), words);
        return words.sentences(text, hasMore && t(words.lang, "hintMore"));
      },
    };
  }

  private overlay(shown: Stage[], label: string): Overlay {
    const { clue, line } = this.advice;
    const [move] = line;
    if (shown.includes("move") && move) {
      return { marks: [{ ...move, shape: "ring", tone: "good", label }] };
    }
    if (!shown.includes("clue") || !clue) return {};
    const stones = clue.kind === "row" ? clue.stones : [clue.stone];
    return { marks: stones.map((at) => ({ ...at, shape: "triangle", tone: "neutral", label })) };
  }

  private text(stage: Stage | undefined, words: Words): string {
    const { lang } = words;
    const { clue, line, lost } = this.advice;
    if (stage === "topic") return this.topicText(words);
    if (stage === "clue" && clue) {
      if (clue.kind === "near") return t(lang, "hintNear", { point: words.point(clue.stone) });
      const key = clue.owner === this.game.status().turn ? "hintOwnRow" : "hintTheirRow";
      return t(lang, key, { stones: words.all(clue.stones) });
    }
    if (line.length === 0) return playText(lang, "hintPass");
    const point = words.point(line[0]);
    return lost ? t(lang, "hintResist", { point }) : playText(lang, "hintAt", { point });
  }

  private topicText(words: Words): string {
    const { lang } = words;
    const { topic } = this.advice;
    const side = words.side(opposite(this.game.status().turn));
    switch (topic?.kind) {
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
      default:
        return t(lang, "hintBuild");
    }
  }
}
