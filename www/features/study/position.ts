// The position on the study board, as the parts of its panel see it.
import type { OpenGame } from "../../library/open-game";
import { sideName } from "../../view/names";
import { type Point, pointName, type ViewOptions } from "../../view/scene";
import type { StudyNode } from "../../wasm/full";
import type { Game } from "../../wasm/play";

export type View = OpenGame["view"];

export interface Position {
  view: View;
  /** The line up to the cursor. It is freed when the cursor moves. */
  game: Game;
  options: ViewOptions;
}

export function nameOfPoint({ view, options }: Position, point: Point): string {
  return pointName(point, view.summary.height, options.labels);
}

export function nameOfLine(position: Position, line: Point[]): string {
  return line.map((point) => nameOfPoint(position, point)).join(" ");
}

export function sideToMove({ game, options }: Position): string {
  return sideName(options.lang, game.status().turn, options.look);
}

export function pointOf({ step }: StudyNode): Point | undefined {
  return "point" in step ? step.point : undefined;
}

/** The cursor's place among the rows of the view. */
export function cursorRow({ rows, node }: View): number {
  return rows.findIndex((row) => row.node.id === node);
}

export function currentNode(view: View): StudyNode | undefined {
  return view.rows[cursorRow(view)]?.node;
}

/** The stone that the current line puts down next. */
export function playedNext(view: View): Point | undefined {
  const ahead = view.rows.slice(cursorRow(view) + 1);
  const step = ahead.find(({ node }) => node.step.kind !== "note")?.node.step;
  return step?.kind === "play" ? step.point : undefined;
}

/** The same for the same stones, side to move and rules, whatever the order of the moves. */
export function keyOf({ game }: Position): string {
  const { width, k, rule } = game.options();
  return [width, k, rule, game.status().turn, game.opening()?.step, game.cells().join("")].join();
}
