// A puzzle in a list: a small picture of its board, and its name.
import { h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import type { Progress } from "../../library/puzzle-progress";
import { puzzlesText as t } from "../../locales/text";
import { ruleName } from "../../ui/errors";
import { thumbnail } from "../../view/thumbnail";
import { type AnyPuzzle, idOf, isOwn, isStep, type Puzzle, readGame } from "./collection";
import { isSolved } from "./course";

const BLANK = { width: 9, height: 9, cells: [] };

export function pictureOf(puzzle: AnyPuzzle): SVGElement {
  try {
    const { width, height, cells } = readGame(puzzle, (game) => ({
      ...game.options(),
      cells: game.cells(),
    }));
    return thumbnail({ width, height, cells });
  } catch {
    // A saved link that this release cannot read says why when it is opened.
    return thumbnail(BLANK);
  }
}

/** "Easy · Renju · Stop the three" */
export function describe(lang: Lang, { grade, rule, theme }: Puzzle): string {
  const parts = [
    t(lang, `grade${grade}`),
    rule === "renju" && ruleName(lang, rule),
    t(lang, theme),
  ];
  return parts.filter(Boolean).join(" · ");
}

function numberOf(puzzle: AnyPuzzle, { own }: Progress): number {
  return isOwn(puzzle) ? own.findIndex(({ link }) => link === puzzle.link) + 1 : puzzle.number;
}

export function nameOf(lang: Lang, puzzle: AnyPuzzle, progress: Progress): string {
  const number = numberOf(puzzle, progress);
  if (isOwn(puzzle)) return number > 0 ? t(lang, "ownPuzzle", { number }) : t(lang, "fromGame");
  return t(lang, isStep(puzzle) ? "stepName" : "puzzle", { number });
}

export type TileState = "solved" | "missed" | undefined;
const SIGNS = { solved: "✓", missed: "↻" };

export function stateOf(puzzle: AnyPuzzle, progress: Progress): TileState {
  if (idOf(puzzle) in progress.due) return "missed";
  return isSolved(progress, puzzle) ? "solved" : undefined;
}

/** A list with an order of its own gives each its `number`. */
export function tile(
  lang: Lang,
  puzzle: AnyPuzzle,
  progress: Progress,
  onclick: () => void,
  { state, number }: { state: TileState; number?: number } = { state: stateOf(puzzle, progress) },
): HTMLButtonElement {
  const name = number ? t(lang, "puzzle", { number }) : nameOf(lang, puzzle, progress);
  const label = state ? t(lang, `${state}Tile`, { name }) : name;
  return h(
    "button",
    { type: "button", class: "puzzle-tile", "aria-label": label, onclick },
    pictureOf(puzzle),
    `${number ?? numberOf(puzzle, progress)}`,
    state && h("b", { class: state, "aria-hidden": "true" }, SIGNS[state]),
  );
}
