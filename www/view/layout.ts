import type { Point, Scene, Tone } from "./scene";

type Size = Pick<Scene, "width" | "height">;

/** The board's proportions in cells. Labels take a gutter on the left and at the bottom. */
export function proportions({ width, height }: Size) {
  const longer = Math.max(width, height);
  const gutter = Math.max(longer * 0.046, 0.2);
  const rim = Math.max(longer * 0.016, 0.12);
  return { gutter, rim, across: width + gutter + rim, down: height + gutter + rim };
}

/** Where things lie on a canvas, in its own pixels. */
export class Layout {
  readonly cell: number;
  readonly gutter: number;
  readonly top: number;
  /** The thickness of a grid line. */
  readonly hairline: number;
  readonly height: number;

  constructor(
    size: Size,
    readonly width: number,
  ) {
    const { gutter, rim, across, down } = proportions(size);
    this.cell = width / across;
    this.height = Math.round(this.cell * down);
    this.gutter = gutter * this.cell;
    this.top = rim * this.cell;
    this.hairline = Math.max(1, Math.round(Math.min(this.cell / 40, width / 300)));
  }

  /** The centre of a point, snapped so that a grid line through it is sharp. */
  centre({ x, y }: Point): [number, number] {
    const snap = (at: number) => Math.round(at - this.hairline / 2) + this.hairline / 2;
    return [snap(this.gutter + (x + 0.5) * this.cell), snap(this.top + (y + 0.5) * this.cell)];
  }
}

export type Palette = Record<"board" | "line" | "black" | "white" | Tone, string>;

export function font(pixels: number, weight = 600): string {
  return `${weight} ${pixels}px system-ui, sans-serif`;
}
