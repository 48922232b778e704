// A small picture of a board for a list. It is a handful of paths, so hundreds cost little.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { using } from "../lib/using";
import type { Crop } from "../view/scene";
import { zoomTo } from "../view/zoom";
import { Game } from "../wasm/play";

export interface Thumbnailed {
  width: number;
  height: number;
  /** Row by row from the top: 0 empty, 1 black, 2 white. */
  cells: ArrayLike<number>;
}

export function boardOf(game: Game): Thumbnailed {
  return { width: game.width, height: game.height, cells: game.cells() };
}

export function useBoardOfSave(save: string): Thumbnailed {
  return useMemo(() => using(Game.load(save), boardOf), [save]);
}

interface ThumbnailProps {
  board: Thumbnailed;
  crop?: Crop | null;
  /** Drawn on top, with one unit to a point. */
  children?: ComponentChildren;
}

/**
 * Screen readers skip it, and it is 64 pixels wide unless CSS says otherwise. It is zoomed to the
 * stones; a `crop` of null shows the whole board.
 */
export function Thumbnail(props: ThumbnailProps) {
  const { board, crop = zoomTo(board, [], 1) } = props;
  const { width, height, cells } = board;
  const { left = 0, top = 0, right = width - 1, bottom = height - 1 } = crop ?? {};
  const box = { x: left - 0.5, y: top - 0.5, width: right - left + 1, height: bottom - top + 1 };
  const clamp = (at: number, length: number) => Math.max(Math.min(at, length - 1), 0);
  let grid = "";
  const stones = ["", "", ""];
  for (let x = left; x <= right; x++) {
    grid += `M${x} ${clamp(top - 0.5, height)}V${clamp(bottom + 0.5, height)}`;
  }
  for (let y = top; y <= bottom; y++) {
    grid += `M${clamp(left - 0.5, width)} ${y}H${clamp(right + 0.5, width)}`;
    // A line of no length with round ends is a disc.
    for (let x = left; x <= right; x++) stones[cells[y * width + x] ?? 0] += `M${x} ${y}h0`;
  }
  const viewBox = Object.values(box).join(" ");
  return (
    <svg class="thumbnail" width="64" height="64" viewBox={viewBox} aria-hidden="true">
      <rect {...box} rx={box.width / 16} fill="#e2b871" />
      <path d={grid} stroke="#4a301380" stroke-width="0.06" />
      <path d={stones[1]} stroke="#17181b" stroke-width="0.92" stroke-linecap="round" />
      <path d={stones[2]} stroke="#6b5a40" stroke-width="0.92" stroke-linecap="round" />
      <path d={stones[2]} stroke="#f8f6f0" stroke-width="0.8" stroke-linecap="round" />
      {props.children}
    </svg>
  );
}
