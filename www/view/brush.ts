// Drawing at a point of the board, with sizes in cells.
import { font, type Layout } from "./layout";
import type { Point } from "./scene";

export type Outline = "circle" | "diamond" | "square" | "triangle" | "cross";

export class Brush {
  constructor(
    private readonly ctx: CanvasRenderingContext2D,
    private readonly layout: Layout,
  ) {}

  text(point: Point, text: string, fill: string, scale = 1, room = 0.84) {
    const { cell } = this.layout;
    const [x, y] = this.layout.centre(point);
    this.ctx.font = font(cell * scale * (text.length > 2 ? 0.37 : 0.48));
    this.ctx.fillStyle = fill;
    this.ctx.fillText(text, x, y + cell * 0.03 * scale, cell * room);
  }

  disc(point: Point, radius: number, fill: string) {
    this.outline(point, "circle", radius);
    this.ctx.fillStyle = fill;
    this.ctx.fill();
  }

  stroke(colour: string, width: number) {
    this.ctx.strokeStyle = colour;
    this.ctx.lineWidth = Math.max(this.layout.cell * width, 1.5);
    this.ctx.stroke();
  }

  /** Adds to the path a line through some points. */
  trace(...points: Point[]) {
    for (const [index, point] of points.entries()) {
      this.ctx[index ? "lineTo" : "moveTo"](...this.layout.centre(point));
    }
  }

  /** Begins a path from one end of some points in a row to the other. */
  through(points: Point[]) {
    this.ctx.beginPath();
    this.trace(...[...points].sort((a, b) => a.x - b.x || a.y - b.y));
  }

  /** Begins the path of a shape. */
  outline(point: Point, shape: Outline, size: number) {
    const { ctx } = this;
    const [x, y] = this.layout.centre(point);
    const r = this.layout.cell * size;
    ctx.beginPath();
    if (shape === "circle") ctx.arc(x, y, r, 0, 7);
    else if (shape === "square") ctx.rect(x - r, y - r, 2 * r, 2 * r);
    else if (shape === "diamond") {
      ctx.moveTo(x, y - r);
      ctx.lineTo(x + r, y);
      ctx.lineTo(x, y + r);
      ctx.lineTo(x - r, y);
      ctx.closePath();
    } else if (shape === "triangle") {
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
}
