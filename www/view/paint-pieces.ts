// All that lies on the board: stones, marks, lines, and the pointer's ghost.
import { Brush } from "./brush";
import type { Layout, Palette } from "./layout";
import {
  type Colour,
  type Highlight,
  type Mark,
  type Markup,
  type Point,
  pointAt,
  type Scene,
  samePoint,
  shownNumber,
  type ViewOptions,
} from "./scene";
import type { Sprites } from "./sprites";

/** Where the user is pointing, and with what. An `aim` awaits confirmation. */
export interface Pointer extends Point {
  kind: "hover" | "aim" | "cursor";
}

const INK = { black: "#fff", white: "#111" };
/** How many characters of a label fit on its point. */
const LABEL_LENGTH = 8;

export class PiecePainter {
  private readonly brush: Brush;
  /** Whether the pieces are stones, and not X and O. */
  private readonly solid: boolean;
  /** The points that the record marks. */
  private readonly marked: Point[];
  /** The cells whose stones are to be drawn. */
  private cells: number[];

  constructor(
    private readonly ctx: CanvasRenderingContext2D,
    private readonly layout: Layout,
    private readonly scene: Scene,
    private readonly options: ViewOptions,
    private readonly palette: Palette,
    private readonly sprites: Sprites,
  ) {
    this.brush = new Brush(ctx, layout);
    this.solid = options.look !== "paper";
    const { shapes = [], labels = [] } = scene.markup ?? {};
    this.marked = [...shapes, ...labels].map((mark) => mark.point);
    this.cells = [...scene.cells.keys()];
  }

  /** Draws anew the square that one point's stone reaches, and what its neighbours cast into it. */
  repaintAround({ x, y }: Point, pointer?: Pointer) {
    const { ctx, scene } = this;
    const side = this.sprites.black.width + 2;
    const [left = 0, top = 0] = this.layout.centre({ x, y }).map((at) => Math.round(at - side / 2));
    const near = (at: number, length: number) =>
      [at - 1, at, at + 1].filter((each) => each >= 0 && each < length);
    this.cells = near(y, scene.height).flatMap((row) =>
      near(x, scene.width).map((column) => row * scene.width + column),
    );
    ctx.save();
    ctx.beginPath();
    ctx.rect(left, top, side, side);
    ctx.clip();
    ctx.clearRect(left, top, side, side);
    this.paint(pointer);
    ctx.restore();
  }

  /** @param lit how much of a winning row has lit up, from 0 to 1 */
  paint(pointer?: Pointer, lit = 1) {
    const { ctx, scene } = this;
    const { lines = [], stones = [], marks = [] } = scene.overlay ?? {};
    const glowing = scene.winning.slice(0, Math.ceil(scene.winning.length * lit));
    ctx.save();
    this.layout.clip(ctx);
    ctx.textAlign = "center";
    ctx.textBaseline = "middle";
    ctx.lineJoin = ctx.lineCap = "round";
    this.zone();
    for (const line of lines) this.highlight(line);
    if (pointer?.kind === "aim") this.crossHairs(pointer);
    this.glow(glowing);
    for (const index of this.cells) {
      const point = pointAt(index, scene.width);
      const colour = this.colourAt(point);
      if (colour) this.stone(point, colour);
    }
    if (this.solid) for (const point of glowing) this.halo(point);
    this.moveMarks([...marks.filter((mark) => mark.text), ...this.marked]);
    for (const point of scene.forbidden) {
      if (this.isMarked(point)) continue;
      this.mark({ ...point, shape: "cross", tone: "bad", label: "" }, 0.65);
    }
    for (const stone of stones) {
      this.stone(stone, stone.colour, 0.72);
      if (stone.text && !this.isMarked(stone)) this.number(stone, stone.text, stone.colour);
    }
    if (scene.markup) this.markup(scene.markup);
    for (const mark of marks) this.mark(mark);
    if (pointer) this.pointer(pointer);
    ctx.restore();
  }

  private colourAt({ x, y }: Point): Colour | undefined {
    return ([undefined, "black", "white"] as const)[
      this.scene.cells[y * this.scene.width + x] ?? 0
    ];
  }

  private isMarked(point: Point) {
    return this.marked.some((marked) => samePoint(marked, point));
  }

  /** The colour that can be read at a point. */
  private inkAt(point: Point, onBoard = this.palette.line) {
    const stone = this.colourAt(point);
    return stone && this.solid ? INK[stone] : onBoard;
  }

  private stone(point: Point, colour: Colour, alpha = 1) {
    const sprite = this.sprites[colour];
    const [x, y] = this.layout.centre(point);
    this.ctx.globalAlpha = alpha;
    this.ctx.drawImage(sprite, Math.round(x - sprite.width / 2), Math.round(y - sprite.width / 2));
    this.ctx.globalAlpha = 1;
  }

  /** Fades the grid or a pen mark, either of which would hide what is written on it. */
  private clear(point: Point) {
    const stone = this.colourAt(point);
    if (stone && this.solid) return;
    this.ctx.globalAlpha = stone ? 0.72 : 1;
    this.brush.disc(point, stone ? 0.44 : 0.36, this.palette.board);
    this.ctx.globalAlpha = 1;
  }

  private number(point: Point, text: string, colour: Colour) {
    if (this.solid) return this.brush.text(point, text, INK[colour]);
    this.clear(point);
    this.brush.text(point, text, this.palette[colour], 1.1);
  }

  private zone() {
    const { ctx, layout, scene } = this;
    const zone = scene.overlay?.zone;
    if (!zone || zone.where === "anywhere") return;
    const left = (scene.width >> 1) - (zone.side >> 1);
    const top = (scene.height >> 1) - (zone.side >> 1);
    ctx.beginPath();
    layout.rect(ctx, { left, top, right: left + zone.side - 1, bottom: top + zone.side - 1 });
    this.brush.stroke(this.palette.line, 0.04);
    if (zone.where === "inside") ctx.rect(0, 0, layout.width, layout.height);
    ctx.fillStyle = "#0000004d";
    ctx.fill("evenodd");
  }

  private highlight({ points, tone = "accent", dashed }: Highlight) {
    const { ctx, brush } = this;
    ctx.save();
    brush.through(points);
    ctx.globalAlpha = dashed ? 0.2 : 0.34;
    brush.stroke(this.palette[tone], 1.12);
    if (dashed) ctx.setLineDash([this.layout.cell * 0.1, this.layout.cell * 0.2]);
    ctx.globalAlpha = 0.9;
    brush.stroke(this.palette[tone], 0.09);
    ctx.restore();
  }

  /** The light under a winning row. */
  private glow(row: Point[]) {
    const { ctx, brush, palette } = this;
    ctx.save();
    ctx.shadowColor = palette.win;
    ctx.shadowBlur = this.options.look === "wood" ? this.layout.cell * 0.7 : 0;
    ctx.globalAlpha = this.solid ? 0.8 : 0.35;
    brush.through(row);
    brush.stroke(palette.win, this.solid ? 1.14 : 0.8);
    ctx.restore();
  }

  private halo(point: Point) {
    this.brush.outline(point, "circle", 0.46);
    this.brush.stroke(this.palette.win, 0.09);
  }

  /** Move numbers and the last-move mark, which give way to whatever else is written. */
  private moveMarks(written: Point[]) {
    const { scene, options, brush, palette } = this;
    const free = (point: Point) => !written.some((other) => samePoint(other, point));
    for (const index of this.cells) {
      const number = shownNumber(scene, index, options);
      const point = pointAt(index, scene.width);
      const colour = this.colourAt(point);
      if (number && colour && free(point)) this.number(point, `${number}`, colour);
    }
    const { last } = scene;
    if (!last) return;
    const colour = scene.winning.length > 0 ? palette.win : palette.accent;
    if (!this.solid) {
      brush.outline(last, "square", 0.5);
      this.ctx.globalAlpha = 0.13;
      this.ctx.fillStyle = colour;
      this.ctx.fill();
      this.ctx.globalAlpha = 1;
      brush.stroke(colour, 0.015);
    } else if (shownNumber(scene, last.y * scene.width + last.x, options) || !free(last)) {
      brush.outline(last, "circle", 0.46);
      brush.stroke(colour, 0.08);
    } else {
      brush.disc(last, 0.13, colour);
      brush.stroke("#ffffffd9", 0.035);
    }
  }

  private markup({ shapes, labels, arrows }: Markup) {
    const { brush } = this;
    for (const point of this.marked) this.clear(point);
    for (const arrow of arrows) this.arrow(arrow);
    for (const { point, shape } of shapes) {
      const labelled = labels.some((label) => samePoint(label.point, point));
      brush.outline(point, shape, (shape === "circle" ? 0.25 : 0.22) * (labelled ? 1.6 : 1));
      brush.stroke(this.inkAt(point), labelled ? 0.04 : 0.07);
    }
    for (const { point, text } of labels) {
      const shown = [...text].slice(0, LABEL_LENGTH).join("");
      brush.text(point, shown, this.inkAt(point), 1.2, 0.9);
    }
  }

  private arrow({ from, to, head }: Markup["arrows"][number]) {
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const along = (point: Point, cells: number, turn = 0) => ({
      x: point.x + cells * Math.cos(angle + turn),
      y: point.y + cells * Math.sin(angle + turn),
    });
    // It stops short of a mark, which it would cover.
    const gap = (point: Point) => (this.isMarked(point) ? 0.35 : 0);
    const tip = along(to, -gap(to));
    this.ctx.beginPath();
    this.brush.trace(along(from, gap(from)), tip);
    if (head) this.brush.trace(along(tip, -0.35, 0.5), tip, along(tip, -0.35, -0.5));
    this.brush.stroke(this.palette.board, 0.16);
    this.brush.stroke(this.palette.line, 0.08);
  }

  private mark(mark: Mark, scale = 1) {
    const { brush } = this;
    const { shape, text } = mark;
    const colour = this.palette[mark.tone ?? "accent"];
    if (shape === "disc" || shape === "dot") {
      const aside = this.isMarked(mark);
      const place = aside ? { x: mark.x + 0.38, y: mark.y - 0.38 } : mark;
      const size = aside ? 0.62 : 1;
      brush.disc(place, (shape === "disc" ? 0.44 : 0.14) * size, colour);
      brush.stroke("#ffffffd9", 0.04);
      if (text) brush.text(place, text, "#fff", size, 0.84 * size);
      return;
    }
    if (shape) {
      if (shape === "ring") this.ring(mark, this.hasDisc(mark) ? 0.35 : 0.25 * scale);
      else brush.outline(mark, shape, 0.25 * scale);
      brush.stroke("#ffffffb3", 0.15 * scale);
      brush.stroke(colour, 0.09 * scale);
    } else if (text) {
      this.clear(mark);
    }
    if (text) brush.text(mark, text, this.inkAt(mark, mark.tone && colour));
  }

  /** Whether a disc stands on the point, which would hide a ring of the usual size. */
  private hasDisc(point: Point): boolean {
    const discs = this.scene.overlay?.marks?.filter(({ shape }) => shape === "disc") ?? [];
    return !this.isMarked(point) && discs.some((disc) => samePoint(disc, point));
  }

  /** On paper a ring would pass for an O, so it is a diamond. */
  private ring(point: Point, size: number) {
    if (this.solid) this.brush.outline(point, "circle", size * 1.45);
    else this.brush.outline(point, "diamond", Math.min(size * 1.5, 0.5));
  }

  private crossHairs({ x, y }: Point) {
    this.ctx.beginPath();
    this.brush.trace({ x: -0.5, y }, { x: this.scene.width - 0.5, y });
    this.brush.trace({ x, y: -0.5 }, { x, y: this.scene.height - 0.5 });
    this.brush.stroke(this.palette.accent, 0.07);
  }

  private pointer(pointer: Pointer) {
    const { turn } = this.scene;
    if (turn && !this.colourAt(pointer)) {
      this.stone(pointer, turn, pointer.kind === "hover" ? 0.45 : 0.65);
    }
    if (pointer.kind === "hover") return;
    if (pointer.kind === "aim") this.ring(pointer, 0.36);
    else this.brush.outline(pointer, "square", 0.48);
    this.brush.stroke("#fff", 0.12);
    this.brush.stroke(this.palette.accent, 0.07);
  }
}
