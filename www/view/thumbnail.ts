// A small picture of a board for a list. It is a handful of paths, so hundreds cost little.
import type { Crop } from "./scene";
import { zoomTo } from "./zoom";

export interface Thumbnailed {
  width: number;
  height: number;
  /** Row by row from the top: 0 empty, 1 black, 2 white. */
  cells: ArrayLike<number>;
}

function svg(tag: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/**
 * An `<svg class="thumbnail">` that screen readers skip, 64 pixels wide unless CSS says otherwise.
 * It is zoomed to the stones; a `crop` of null shows the whole board.
 */
export function thumbnail(board: Thumbnailed, crop: Crop | null = zoomTo(board, [], 1)) {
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
  const discs = (d: string | undefined, stroke: string, size: number) =>
    svg("path", { d: d ?? "", stroke, "stroke-width": size, "stroke-linecap": "round" });
  const picture = svg("svg", {
    class: "thumbnail",
    width: 64,
    height: 64,
    viewBox: Object.values(box).join(" "),
    "aria-hidden": "true",
  });
  picture.append(
    svg("rect", { ...box, rx: box.width / 16, fill: "#e2b871" }),
    svg("path", { d: grid, stroke: "#4a301380", "stroke-width": 0.06 }),
    discs(stones[1], "#17181b", 0.92),
    discs(stones[2], "#6b5a40", 0.92),
    discs(stones[2], "#f8f6f0", 0.8),
  );
  return picture;
}
