// The position on the study board, as the parts of its panel see it.

import type { StudyNode, View } from "../../library/worker/types";
import { studyText as t } from "../../locales/text";
import { sideName } from "../../view/names";
import { type Point, pointName, type ViewOptions } from "../../view/scene";
import type { Game } from "../../wasm/slim";

export interface Position {
  view: View;
  /** The line up to the cursor. It is freed when the cursor moves. */
  game: Game;
  options: ViewOptions;
}

export function nameOfPoint({ view, options }: Position, point: Point | null): string {
  return point ? pointName(point, view.summary.height, options.labels) : t(options.lang, "pass");
}

export function nameOfNode(position: Position, { kind, point }: StudyNode): string {
  return kind === "play"
    ? nameOfPoint(position, point)
    : t.has(position.options.lang, kind)
      ? t(position.options.lang, kind)
      : kind;
}

export function sideToMove({ game, options }: Position): string {
  return sideName(options.lang, game.status().turn, options.look);
}

export function awaitsChoice({ game }: Position): boolean {
  return Boolean(game.opening()?.options.length);
}

/** Whether a stone can be played. */
export function isOpen(position: Position): boolean {
  return !position.game.status().result && !awaitsChoice(position);
}
