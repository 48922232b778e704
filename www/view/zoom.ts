import { type Crop, type Point, pointsWhere, type Scene } from "./scene";

type Board = Pick<Scene, "width" | "height"> & { cells: ArrayLike<number> };

/**
 * A square part of the board, as far as the board allows, that holds its stones and some more
 * points with `margin` lines to spare. Null if that is the whole board, or if there is nothing to
 * zoom to.
 */
export function zoomTo(board: Board, more: Point[] = [], margin = 2, leastSide = 9): Crop | null {
  const { width, height } = board;
  const points = [...pointsWhere(board.cells, width), ...more];
  if (points.length === 0) return null;
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  const span = (values: number[]) => Math.max(...values) - Math.min(...values) + 1;
  const side = Math.max(span(xs) + 2 * margin, span(ys) + 2 * margin, leastSide);
  if (side >= width && side >= height) return null;
  const start = (values: number[], length: number) => {
    const centred = Math.min(...values) - ((side - span(values)) >> 1);
    return Math.max(Math.min(centred, length - side), 0);
  };
  const left = start(xs, width);
  const top = start(ys, height);
  return {
    left,
    top,
    right: Math.min(left + side, width) - 1,
    bottom: Math.min(top + side, height) - 1,
  };
}
