// Small boards, written as rows of characters: x and o are stones, * is a ring and ! a foul's cross.
import { Thumbnail } from "../../../ui/thumbnail";

const MARKS: Record<string, { d: string; stroke: string }> = {
  "*": { d: "m-.33 0a.33.33 0 1 0 .66 0 .33.33 0 1 0-.66 0", stroke: "#17753c" },
  "!": { d: "m-.28-.28.56.56m0-.56-.56.56", stroke: "#c2200f" },
};

export const FIVE = "....... .x..... ..xo... ..ox... ...oxo. .....x. .......";
export const FOUL = "....... .o...o. ....... .xx!... ...x.o. .o.x... .......";

/** The rows are set apart by spaces. `margin` adds so many empty lines all round. */
export function Diagram({ rows, margin = 0 }: { rows: string; margin?: number }) {
  const lines = rows.split(" ");
  const side = lines.length + 2 * margin;
  const points = Array.from({ length: side * side }, (_, index) => {
    const [x, y] = [index % side, Math.floor(index / side)];
    return { x, y, character: lines[y - margin]?.[x - margin] ?? "." };
  });
  const cells = points.map(({ character }) => "xo".indexOf(character) + 1);
  return (
    <Thumbnail board={{ width: side, height: side, cells }} crop={null}>
      {points.map(({ x, y, character }) => {
        const mark = MARKS[character];
        return mark && <path {...mark} d={`M${x} ${y}${mark.d}`} fill="none" stroke-width=".16" />;
      })}
    </Thumbnail>
  );
}
