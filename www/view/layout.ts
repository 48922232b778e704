import { type Crop, type Point, type Scene, shownPart, type Tone, type ViewOptions } from "./scene";

/** The proportions in cells. Coordinates take a gutter on the left and at the bottom. */
export function proportions({ left, top, right, bottom }: Crop, coordinates = true) {
  const columns = right - left + 1;
  const rows = bottom - top + 1;
  const longer = Math.max(columns, rows);
  const rim = Math.max(longer * 0.016, 0.12);
  const gutter = coordinates ? Math.max(longer * 0.046, 0.2) : rim;
  return { gutter, rim, across: columns + gutter + rim, down: rows + gutter + rim };
}

/** Where things lie on a canvas, in its own pixels. */
export class Layout {
  readonly part: Crop;
  readonly cell: number;
  readonly gutter: number;
  readonly top: number;
  /** The thickness of a grid line. */
  readonly hairline: number;
  readonly height: number;

  constructor(
    private readonly scene: Scene,
    options: ViewOptions,
    readonly width: number,
  ) {
    this.part = shownPart(scene);
    const { gutter, rim, across, down } = proportions(this.part, options.coordinates);
    this.cell = width / across;
    this.height = Math.round(this.cell * down);
    this.gutter = gutter * this.cell;
    this.top = rim * this.cell;
    this.hairline = Math.max(1, Math.round(Math.min(this.cell / 40, width / 300)));
  }

  /** The centre of a point, snapped so that a grid line through it is sharp. */
  centre({ x, y }: Point): [number, number] {
    const snap = (at: number) => Math.round(at - this.hairline / 2) + this.hairline / 2;
    return [
      snap(this.gutter + (x - this.part.left + 0.5) * this.cell),
      snap(this.top + (y - this.part.top + 0.5) * this.cell),
    ];
  }

  /** Adds to the path the cells of some points. */
  rect(ctx: CanvasRenderingContext2D, { left, top, right, bottom }: Crop) {
    const [x, y] = this.centre({ x: left - 0.5, y: top - 0.5 });
    ctx.rect(x, y, (right - left + 1) * this.cell, (bottom - top + 1) * this.cell);
  }

  /** Keeps all further drawing from crossing a cut side. */
  clip(ctx: CanvasRenderingContext2D) {
    const { left, top, right, bottom } = this.part;
    const reach = (side: number, edge: number, out: number) => (side === edge ? side + out : side);
    ctx.beginPath();
    this.rect(ctx, {
      left: reach(left, 0, -1),
      top: reach(top, 0, -1),
      right: reach(right, this.scene.width - 1, 1),
      bottom: reach(bottom, this.scene.height - 1, 1),
    });
    ctx.clip();
  }
}

/** `win` lights a winning row, and `rim` outlines a black stone. */
export type Palette = Record<"board" | "line" | "black" | "white" | "win" | "rim" | Tone, string>;

export function font(pixels: number, weight = 600): string {
  return `${weight} ${pixels}px system-ui, sans-serif`;
}
