// All that lies on the board: stones, marks, lines, and the pointer's ghost.
import { font, type Layout, type Palette } from "./layout";
import {
  type Colour,
  type Highlight,
  type Mark,
  type Point,
  type Scene,
  samePoint,
  type ViewOptions,
} from "./scene";
import type { Sprites } from "./sprites";

/** Where the user is pointing, and with what. An `aim` awaits confirmation. */
export interface Pointer extends Point {
  kind: "hover" | "aim" | "cursor";
}

export class PiecePainter {
  constructor(
    private readonly ctx: CanvasRenderingContext2D,
    private readonly layout: Layout,
    private readonly scene: Scene,
    private readonly options: ViewOptions,
    private readonly palette: Palette,
    private readonly sprites: Sprites,
  ) {}

  paint(pointer?: Pointer) {
    const { ctx, scene } = this;
    const { lines = [], stones = [], marks = [] } = scene.overlay ?? {};
    ctx.save();
    ctx.textAlign = "center";
    ctx.textBaseline = "middle";
    ctx.lineJoin = ctx.lineCap = "round";
    for (const line of lines) this.highlight(line);
    if (pointer?.kind === "aim") this.crossHairs(pointer);
    for (let y = 0; y < scene.height; y++) {
      for (let x = 0; x < scene.width; x++) {
        const colour = this.colourAt({ x, y });
        if (colour) this.stone({ x, y }, colour);
      }
    }
    this.winningLine();
    this.moveMarks(marks);
    for (const point of scene.forbidden) {
      this.mark({ ...point, shape: "cross", tone: "bad", label: "" }, 0.65);
    }
    for (const stone of stones) {
      this.stone(stone, stone.colour, 0.72);
      if (stone.text) this.number(stone, stone.text, stone.colour);
    }
    for (const mark of marks) this.mark(mark);
    if (pointer) this.pointer(pointer);
    ctx.restore();
  }

  private colourAt({ x, y }: Point): Colour | undefined {
    return ([undefined, "black", "white"] as const)[
      this.scene.cells[y * this.scene.width + x] ?? 0
    ];
  }

  private stone(point: Point, colour: Colour, alpha = 1) {
    const sprite = this.sprites[colour];
    const [x, y] = this.layout.centre(point);
    this.ctx.globalAlpha = alpha;
    this.ctx.drawImage(sprite, Math.round(x - sprite.width / 2), Math.round(y - sprite.width / 2));
    this.ctx.globalAlpha = 1;
  }

  private text(point: Point, text: string, fill: string, scale = 1) {
    const { cell } = this.layout;
    const [x, y] = this.layout.centre(point);
    this.ctx.font = font(cell * scale * (text.length > 2 ? 0.37 : 0.48));
    this.ctx.fillStyle = fill;
    this.ctx.fillText(text, x, y + cell * 0.03 * scale, cell * 0.84);
  }

  private number(point: Point, text: string, colour: Colour) {
    if (this.options.look === "wood") {
      this.text(point, text, colour === "black" ? "#fff" : "#111");
      return;
    }
    // An X would hide it, so the pen mark is faded first.
    this.ctx.globalAlpha = 0.72;
    this.disc(point, 0.44, this.palette.board);
    this.ctx.globalAlpha = 1;
    this.text(point, text, this.palette[colour], 1.1);
  }

  private disc(point: Point, radius: number, fill: string) {
    this.ctx.beginPath();
    this.ctx.arc(...this.layout.centre(point), this.layout.cell * radius, 0, 7);
    this.ctx.fillStyle = fill;
    this.ctx.fill();
  }

  private stroke(colour: string, width: number) {
    this.ctx.strokeStyle = colour;
    this.ctx.lineWidth = Math.max(this.layout.cell * width, 1.5);
    this.ctx.stroke();
  }

  private segment(from: Point, to: Point) {
    this.ctx.moveTo(...this.layout.centre(from));
    this.ctx.lineTo(...this.layout.centre(to));
  }

  /** Begins a path from one end of some points in a row to the other. */
  private through(points: Point[]) {
    const sorted = [...points].sort((a, b) => a.x - b.x || a.y - b.y);
    const [first, last] = [sorted[0], sorted.at(-1)];
    this.ctx.beginPath();
    if (first && last) this.segment(first, last);
  }

  private highlight({ points, tone = "accent", dashed }: Highlight) {
    const { ctx } = this;
    ctx.save();
    this.through(points);
    ctx.globalAlpha = dashed ? 0.2 : 0.34;
    this.stroke(this.palette[tone], 1.12);
    if (dashed) ctx.setLineDash([this.layout.cell * 0.1, this.layout.cell * 0.2]);
    ctx.globalAlpha = 0.9;
    this.stroke(this.palette[tone], 0.09);
    ctx.restore();
  }

  private winningLine() {
    this.through(this.scene.winning);
    this.ctx.globalAlpha = this.options.moveNumbers ? 0.6 : 0.92;
    this.stroke(this.palette.accent, this.options.look === "wood" ? 0.13 : 0.07);
    this.ctx.globalAlpha = 1;
  }

  /** Move numbers and the last-move mark, except where an overlay has put text. */
  private moveMarks(marks: Mark[]) {
    const { numbers, last, width } = this.scene;
    const free = (point: Point) => !marks.some((mark) => mark.text && samePoint(mark, point));
    if (this.options.moveNumbers) {
      for (const [index, number] of Array.from(numbers).entries()) {
        const point = { x: index % width, y: Math.floor(index / width) };
        const colour = this.colourAt(point);
        if (number && colour && free(point)) this.number(point, `${number}`, colour);
      }
    }
    if (!last) return;
    if (this.options.look === "paper") {
      this.outline(last, "square", 0.5);
      this.ctx.globalAlpha = 0.13;
      this.ctx.fillStyle = this.palette.accent;
      this.ctx.fill();
      this.ctx.globalAlpha = 1;
      this.stroke(this.palette.accent, 0.015);
    } else if (this.options.moveNumbers || !free(last)) {
      this.disc(last, 0.46, "transparent");
      this.stroke(this.palette.accent, 0.08);
    } else {
      this.disc(last, 0.13, this.palette.accent);
      this.stroke("#ffffffd9", 0.035);
    }
  }

  private mark(mark: Mark, scale = 1) {
    const { shape, text } = mark;
    const colour = this.palette[mark.tone ?? "accent"];
    const stone = this.options.look === "wood" ? this.colourAt(mark) : undefined;
    if (shape === "disc" || shape === "dot") {
      this.disc(mark, shape === "disc" ? 0.44 : 0.14, colour);
      this.stroke("#ffffffd9", 0.04);
    } else if (shape) {
      this.outline(mark, shape, 0.25 * scale);
      this.stroke("#ffffffb3", 0.15 * scale);
      this.stroke(colour, 0.09 * scale);
    } else if (text && !stone) {
      this.disc(mark, 0.36, this.palette.board);
    }
    if (!text) return;
    const onStone = stone === "black" ? "#fff" : "#111";
    const onBoard = mark.tone ? colour : this.palette.line;
    this.text(mark, text, shape === "disc" ? "#fff" : stone ? onStone : onBoard);
  }

  private outline(point: Point, shape: Mark["shape"], size: number) {
    const { ctx } = this;
    const [x, y] = this.layout.centre(point);
    const r = this.layout.cell * size;
    ctx.beginPath();
    if (shape === "ring" && this.options.look === "paper") {
      // A ring would pass for an O.
      const reach = Math.min(r * 1.5, this.layout.cell / 2);
      ctx.moveTo(x, y - reach);
      ctx.lineTo(x + reach, y);
      ctx.lineTo(x, y + reach);
      ctx.lineTo(x - reach, y);
      ctx.closePath();
    } else if (shape === "ring") ctx.arc(x, y, r * 1.45, 0, 7);
    else if (shape === "square") ctx.rect(x - r, y - r, 2 * r, 2 * r);
    else if (shape === "triangle") {
      ctx.moveTo(x, y - r * 1.15);
      ctx.lineTo(x + r * 1.05, y + r * 0.7);
      ctx.lineTo(x - r * 1.05, y + r * 0.7);
      ctx.closePath();
    } else {
      for (const side of [-r, r]) {
        ctx.moveTo(x - side, y - r);
        ctx.lineTo(x + side, y + r);
      }
    }
  }

  private crossHairs({ x, y }: Point) {
    this.ctx.beginPath();
    this.segment({ x: -0.5, y }, { x: this.scene.width - 0.5, y });
    this.segment({ x, y: -0.5 }, { x, y: this.scene.height - 0.5 });
    this.stroke(this.palette.accent, 0.07);
  }

  private pointer(pointer: Pointer) {
    const { turn } = this.scene;
    if (turn && !this.colourAt(pointer)) {
      this.stone(pointer, turn, pointer.kind === "hover" ? 0.45 : 0.65);
    }
    if (pointer.kind === "hover") return;
    this.outline(
      pointer,
      pointer.kind === "aim" ? "ring" : "square",
      pointer.kind === "aim" ? 0.36 : 0.48,
    );
    this.stroke("#fff", 0.12);
    this.stroke(this.palette.accent, 0.07);
  }
}
