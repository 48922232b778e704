// What the study board says of a node, of the position, and of an edit.
import { downloadedBytes } from "../../engine/client";
import type { Lang } from "../../lib/i18n";
import { playText, studyText as t } from "../../locales/text";
import { failureOf } from "../../play/computer";
import { openingTitle } from "../../play/lists";
import { openingTask, type Remark, refusalRemark, resultText } from "../../play/status";
import { sideName } from "../../view/names";
import { letter } from "../../view/scene";
import type { Grade, Notice, StudyNode } from "../../wasm/full";
import { currentNode, nameOfPoint, type Position, sideToMove } from "./position";

export const GRADE_SIGNS: Record<Grade, string> = {
  good: "!",
  interesting: "!?",
  doubtful: "?!",
  bad: "?",
  "very-bad": "??",
};

export function nameOfNode(position: Position, { step }: StudyNode): string {
  const { lang, look } = position.options;
  if (step.kind === "play" || step.kind === "offer") return nameOfPoint(position, step.point);
  if (step.kind !== "choose") return t(lang, step.kind);
  const { choice } = step;
  if (typeof choice === "number") return t(lang, "declares", { count: choice });
  if (choice === "add-two" || choice === "offer") return t(lang, `chose-${choice}`);
  return t(lang, "takes", { side: sideName(lang, choice, look) });
}

/** As in "7 j10" or "offer B, i9". */
export function titleOfNode(position: Position, node: StudyNode): string {
  const { step } = node;
  const name = nameOfNode(position, node);
  if (step.kind === "offer") {
    return t(position.options.lang, "offerNamed", { letter: letter(step.index), move: name });
  }
  return "colour" in step ? `${node.number} ${name}` : name;
}

/** Where the cursor is, and who does what next. */
export function statusText(position: Position): string {
  const { game, view, options } = position;
  const { lang } = options;
  const node = currentNode(view);
  const move = node ? nameOfNode(position, node) : "";
  const isMove = node && "colour" in node.step;
  const where = isMove
    ? t(lang, "atMove", { number: node.number, move })
    : node && titleOfNode(position, node);
  return [where, resultText({ game }, options) || turnText(position)].filter(Boolean).join(" · ");
}

function turnText(position: Position): string {
  const { game, options } = position;
  const { lang } = options;
  const opening = game.opening();
  if (!opening) return playText(lang, "toMove", { side: sideToMove(position) });
  const { by, black, step, toPlace } = opening;
  // In a match a tap takes an offer back. Here she steps back.
  const isOffer = step === "offer";
  const task = isOffer
    ? t(lang, "offerMoves", { count: toPlace })
    : openingTask(game, opening, options);
  const side = sideName(lang, by === black ? "black" : "white", options.look);
  return playText(lang, "named", { player: playText(lang, by), side, task });
}

export function engineFailure(lang: Lang, error: unknown): string {
  return playText(lang, `engine-${failureOf(error)}`);
}

/** How much has come of a download that the analysis or the review waits for, if there is one. */
export function engineDownload(lang: Lang): string | undefined {
  const bytes = downloadedBytes("analyse");
  if (bytes === null) return undefined;
  return playText(lang, "engineLoading", { kilobytes: Math.round(bytes / 1000) });
}

export function openingName({ game, options }: Position): string {
  return openingTitle(options.lang, game.details().named);
}

export function noticeRemark(position: Position, notice: Notice): Remark {
  switch (notice.kind) {
    case "illegal": {
      const { code, twin, point } = notice;
      return refusalRemark(
        { game: position.game },
        code === "symmetric" && twin ? { code, twin } : code,
        point,
      );
    }
    case "unreadable":
      return { tone: "bad", text: ({ lang }) => t(lang, "unreadable", { word: notice.word }) };
    case "breaks": {
      const { number, point, code } = notice;
      const key = code === "occupied" || code === "game-over" ? code : "illegal";
      const move = point ? nameOfPoint(position, point) : t(position.options.lang, "pass");
      return { tone: "bad", text: ({ lang }) => t(lang, `breaks-${key}`, { number, move }) };
    }
    case "exchanged": {
      const values = { first: position.game.status().moves, second: notice.number };
      return { text: ({ lang }) => t(lang, "exchanged", values) };
    }
    case "cut":
      return { text: ({ lang }) => t(lang, "cut", { count: notice.variations }) };
    case "removed":
      return { text: ({ lang }) => t(lang, "removed", { count: notice.nodes }) };
    case "merged":
      return { text: ({ lang }) => t(lang, "merged", { moves: notice.moves }) };
    case "cannot-merge":
      return { tone: "bad", text: ({ lang }) => t(lang, "cannotMerge") };
    case "line-changed":
      return { tone: "bad", text: ({ lang }) => t(lang, "lineChanged") };
  }
}

/** Only a proof is certain, so an estimate stays between 1% and 99%. */
export function percent(lang: string, chance: number): string {
  const shown = Math.min(0.99, Math.max(0.01, chance));
  return new Intl.NumberFormat(lang, { style: "percent" }).format(shown).replace(/\s/g, "");
}

/** As in "1.2M". */
export function compact(lang: string, count: number): string {
  return new Intl.NumberFormat(lang, { notation: "compact" }).format(count);
}
