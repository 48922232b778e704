// Each kind of stone is shaded once and then stamped, which keeps a crowded board quick.
import type { Palette } from "./layout";
import type { Colour, ViewOptions } from "./scene";

type Context = CanvasRenderingContext2D;
export type Sprites = Record<Colour, HTMLCanvasElement>;

function stone(ctx: Context, cell: number, colour: Colour) {
  const radius = cell * 0.465;
  ctx.arc(0, 0, radius, 0, 7);
  ctx.shadowColor = "#24120073";
  ctx.shadowBlur = cell * 0.11;
  ctx.shadowOffsetX = cell * 0.03;
  ctx.shadowOffsetY = cell * 0.06;
  ctx.fill();
  ctx.shadowColor = "transparent";

  const shade = ctx.createRadialGradient(-radius * 0.36, -radius * 0.42, 0, 0, 0, radius * 1.05);
  const stops =
    colour === "black"
      ? ["#ffffff61", "#ffffff12", "#00000040"]
      : ["#ffffffe6", "#ffffff1a", "#4a3c2847"];
  for (const [index, stop] of stops.entries()) shade.addColorStop(index / 2, stop);
  ctx.fillStyle = shade;
  ctx.fill();
}

function flatStone(ctx: Context, cell: number) {
  ctx.arc(0, 0, cell * 0.46, 0, 7);
  ctx.fill();
}

function outline(ctx: Context, cell: number, colour: string) {
  ctx.strokeStyle = colour;
  ctx.lineWidth = Math.max(cell * 0.04, 1);
  ctx.stroke();
}

function penMark(ctx: Context, cell: number, colour: Colour) {
  const reach = cell * 0.26;
  ctx.lineWidth = cell * 0.095;
  ctx.lineCap = "round";
  if (colour === "white") {
    ctx.arc(0, 0, reach * 1.1, 0, 7);
  } else {
    for (const side of [-1, 1]) {
      ctx.moveTo(-reach * side, -reach);
      ctx.lineTo(reach * side, reach);
    }
  }
  ctx.stroke();
}

export function makeSprites(cell: number, look: ViewOptions["look"], palette: Palette): Sprites {
  const make = (colour: Colour) => {
    const canvas = document.createElement("canvas");
    canvas.width = canvas.height = Math.ceil(cell * 0.7) * 2;
    const ctx = canvas.getContext("2d");
    if (ctx) {
      ctx.translate(canvas.width / 2, canvas.width / 2);
      ctx.fillStyle = ctx.strokeStyle = palette[colour];
      if (look === "paper") penMark(ctx, cell, colour);
      else if (look === "wood") stone(ctx, cell, colour);
      else flatStone(ctx, cell);
      if (look === "book") outline(ctx, cell, palette.line);
      if (look === "wood" && colour === "black") outline(ctx, cell, palette.rim);
    }
    return canvas;
  };
  return { black: make("black"), white: make("white") };
}
