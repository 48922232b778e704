// A hint in three stages: that there is something, the line that it lies on, and the move.

import { type Job, startJob } from "../../engine/client";
import { type Hint, NO_DOWNLOAD } from "../../engine/coach-results";
import type { Lang } from "../../lib/i18n";
import { playText, coachText as t } from "../../locales/text";
import { opposite } from "../../view/scene";
import type { Game } from "../../wasm/slim";
import type { Remark } from "../match";
import { Words } from "./words";

export const LAST_STAGE = 3;

/** There is no hint for a side that can only pass. */
export function findHint(game: Game): Job<{ hint: Hint | null }> {
  return startJob("hint", game, NO_DOWNLOAD);
}

const TOPICS = {
  win: "hintWin",
  "open-four": "hintFour",
  four: "hintFour",
  "open-three": "hintThree",
  danger: "hintDanger",
  build: "hintBuild",
} as const;

export function hintRemark(hint: Hint | null, stage: number, game: Game, lang: Lang): Remark {
  if (!hint) return { text: ({ lang }) => playText(lang, "hintPass") };
  const { topic, moves, along, line, lost } = hint;
  const other = opposite(game.status().turn);
  const ring = { ...line[0], shape: "ring", tone: "good", label: playText(lang, "hint") } as const;
  return {
    overlay: {
      lines: stage > 1 ? [{ points: along, tone: "neutral" }] : [],
      marks: stage > 2 ? [ring] : [],
    },
    text(options) {
      const words = new Words(game, options);
      const { lang } = options;
      const point = words.point(line[0]);
      if (stage > 2)
        return lost ? t(lang, "hintResist", { point }) : playText(lang, "hintAt", { point });
      const [from, to] = [words.point(along[0]), words.point(along[1])];
      const values = { side: words.side(other), moves: moves ?? 0, from, to };
      const key = stage > 1 ? "hintAlong" : moves === 1 ? "hintNow" : TOPICS[topic];
      return words.sentences(t(lang, key, values), t(lang, "hintMore"));
    },
  };
}
