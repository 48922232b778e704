// What the study board says of a node, of the position, and of an edit.
import { lang, words } from "../../locales/text";
import { openingTask, type Remark, refusalRemark, resultText } from "../../play/status";
import { sideName } from "../../view/names";
import { type Colour, letter, type Point, pointName } from "../../view/scene";
import type { Notice, StudyNode } from "../../wasm/full";
import { currentNode, game, options, turn, view } from "./state";

export const t = words("study");
export const playText = words("play");

export function nameOfPoint(point: Point): string {
  return pointName(point, view.value.summary.height, options.value.labels);
}

export function nameOfLine(line: Point[]): string {
  return line.map(nameOfPoint).join(" ");
}

export function nameOfSide(colour: Colour): string {
  return sideName(lang.value, colour, options.value.look);
}

export function sideChoices(): [Colour, string][] {
  return (["black", "white"] as const).map((colour) => [colour, nameOfSide(colour)]);
}

export function nameOfNode({ step }: StudyNode): string {
  if (step.kind === "play" || step.kind === "offer") return nameOfPoint(step.point);
  if (step.kind !== "choose") return t(step.kind);
  const { choice } = step;
  if (typeof choice === "number") return t("declares", { count: choice });
  if (choice === "add-two" || choice === "offer") return t(`chose-${choice}`);
  return t("takes", { side: nameOfSide(choice) });
}

/** As in "7 j10" or "Offer B, i9". */
function titleOfNode(node: StudyNode): string {
  const { step } = node;
  const move = nameOfNode(node);
  if (step.kind === "offer") return t("offerNamed", { letter: letter(step.index), move });
  return "colour" in step ? `${node.number} ${move}` : move;
}

export function spokenName(node: StudyNode, forks = false): string {
  const grade = node.grade && t(`grade-${node.grade}`);
  const tried = view.value.tried.includes(node.id) && t("tried");
  const parts = [titleOfNode(node), node.label, node.excerpt, grade, forks && t("forks"), tried];
  return parts.filter(Boolean).join(", ");
}

/** Who has won, or "" while the game goes on. */
export function result(): string {
  return resultText({ game: game.value }, options.value);
}

/** Where the cursor is, and who does what next. */
export function positionText(): string {
  const node = currentNode.value;
  const values = { number: node.number, move: nameOfNode(node) };
  const where = "colour" in node.step ? t("atMove", values) : titleOfNode(node);
  return `${where} · ${result() || turnText()}`;
}

function turnText(): string {
  const opening = game.value.opening();
  if (!opening) return playText("toMove", { side: nameOfSide(turn.value) });
  const { by, black, step, toPlace } = opening;
  // In a match a tap takes an offer back. Here a step back does.
  const task =
    step === "offer"
      ? t("offerMoves", { count: toPlace })
      : openingTask(game.value, opening, options.value);
  const side = nameOfSide(by === black ? "black" : "white");
  return playText("named", { player: playText(by), side, task });
}

export function remarkOf(notice: Notice): Remark {
  const said = (text: string, tone?: "bad") => ({ text: () => text, tone });
  switch (notice.kind) {
    case "illegal": {
      const { code, twin, point } = notice;
      const why = code === "symmetric" && twin ? { code, twin } : code;
      return refusalRemark({ game: game.value }, why, point);
    }
    case "unreadable":
      return said(t("unreadable", { word: notice.word }), "bad");
    case "breaks": {
      const { number, point, code } = notice;
      const key = code === "occupied" || code === "game-over" ? code : "illegal";
      const move = point ? nameOfPoint(point) : t("pass");
      return said(t(`breaks-${key}`, { number, move }), "bad");
    }
    case "exchanged":
      return said(t("exchanged", { first: currentNode.value.number, second: notice.number }));
    case "cut":
      return said(t("cut", { count: notice.variations }));
    case "removed":
      return said(t("removed", { count: notice.nodes }));
    case "merged":
      return said(t("merged", { moves: notice.moves }));
    case "cannot-merge":
      return said(t("cannotMerge"), "bad");
    case "line-changed":
      return said(t("lineChanged"), "bad");
    case "in-progress":
      return said(t("inProgress"), "bad");
  }
}

export function percent(share: number): string {
  return share.toLocaleString(lang.value, { style: "percent" }).replace(/\s/g, "");
}

/** Only a proof is certain, so an estimate stays between 1% and 99%. */
export function estimate(chance: number): string {
  return percent(Math.min(0.99, Math.max(0.01, chance)));
}

/** As in "1.2M". */
export function compact(count: number): string {
  return count.toLocaleString(lang.value, { notation: "compact" });
}
