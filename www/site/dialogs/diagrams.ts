// Small boards, written as rows of characters: x and o are stones, * is a ring and ! a foul's cross.
import { svg } from "../../ui/icons";
import { thumbnail } from "../../view/thumbnail";

const MARKS: Record<string, { d: string; stroke: string }> = {
  "*": { d: "m-.33 0a.33.33 0 1 0 .66 0 .33.33 0 1 0-.66 0", stroke: "#17753c" },
  "!": { d: "m-.28-.28.56.56m0-.56-.56.56", stroke: "#c2200f" },
};

/** The rows are set apart by spaces. `margin` adds so many empty lines all round. */
export function diagram(text: string, margin = 0): SVGElement {
  const rows = text.split(" ");
  const side = rows.length + 2 * margin;
  const at = (index: number) => ({ x: index % side, y: Math.floor(index / side) });
  const characters = Array.from({ length: side * side }, (_, index) => {
    const { x, y } = at(index);
    return rows[y - margin]?.[x - margin] ?? ".";
  });
  const cells = characters.map((character) => "xo".indexOf(character) + 1);
  const picture = thumbnail({ width: side, height: side, cells }, null);
  for (const [index, character] of characters.entries()) {
    const mark = MARKS[character];
    if (!mark) continue;
    const { x, y } = at(index);
    const d = `M${x} ${y}${mark.d}`;
    picture.append(svg("path", { ...mark, d, fill: "none", "stroke-width": ".16" }));
  }
  return picture;
}
