// The empty board: wood or paper, grid, star points and labels.
import { font, type Layout, type Palette } from "./layout";
import { columnName, type Point, rowName, type Scene, type ViewOptions } from "./scene";

type Context = CanvasRenderingContext2D;

function paintGrain(ctx: Context, { width, height }: Layout) {
  const light = ctx.createLinearGradient(0, 0, width, height);
  light.addColorStop(0, "#ffffff24");
  light.addColorStop(0.5, "#ffffff00");
  light.addColorStop(1, "#5a2d001f");
  ctx.fillStyle = light;
  ctx.fillRect(0, 0, width, height);

  // A fixed sequence, so that the grain stays put when the board is resized.
  let state = 7;
  const next = () => {
    state = (state * 16807) % 2147483647;
    return state / 2147483647;
  };
  for (let fibre = 0; fibre < 130; fibre++) {
    const x = next() * width;
    const sway = (Math.sin((x / width) * 5) * 0.016 + (next() - 0.5) * 0.012) * width;
    const broad = fibre % 8 === 0;
    ctx.strokeStyle = `rgb(110 60 10 / ${broad ? 0.025 : 0.02 + next() * 0.05})`;
    ctx.lineWidth = width * (broad ? 0.012 + next() * 0.03 : 0.0008 + next() * 0.0018);
    ctx.beginPath();
    ctx.moveTo(x, -10);
    ctx.bezierCurveTo(x + sway, height * 0.3, x - sway, height * 0.65, x + sway / 2, height + 10);
    ctx.stroke();
  }
}

function starPoints({ width, height }: Scene): Point[] {
  const shorter = Math.min(width, height);
  const stars = width % 2 && height % 2 ? [{ x: (width - 1) / 2, y: (height - 1) / 2 }] : [];
  if (shorter < 9) return shorter < 5 ? [] : stars;
  const inset = shorter < 13 ? 2 : 3;
  for (const x of [inset, width - 1 - inset]) {
    for (const y of [inset, height - 1 - inset]) stars.push({ x, y });
  }
  return stars;
}

/** `shift` is 0 for lines through the points, and 0.5 for lines round them. */
function paintGrid(ctx: Context, layout: Layout, scene: Scene, shift: number) {
  const right = scene.width - 1 + shift;
  const bottom = scene.height - 1 + shift;
  ctx.lineWidth = layout.hairline;
  ctx.beginPath();
  for (let x = -shift; x <= right; x++) {
    ctx.moveTo(...layout.centre({ x, y: -shift }));
    ctx.lineTo(...layout.centre({ x, y: bottom }));
  }
  for (let y = -shift; y <= bottom; y++) {
    ctx.moveTo(...layout.centre({ x: -shift, y }));
    ctx.lineTo(...layout.centre({ x: right, y }));
  }
  ctx.stroke();

  const [left, top] = layout.centre({ x: -shift, y: -shift });
  const [farX, farY] = layout.centre({ x: right, y: bottom });
  const out = layout.hairline / 2;
  ctx.lineWidth = layout.hairline * 2;
  ctx.strokeRect(left - out, top - out, farX - left + 2 * out, farY - top + 2 * out);
}

function paintStars(ctx: Context, layout: Layout, scene: Scene) {
  const radius = layout.hairline + Math.min(layout.cell * 0.075, layout.hairline * 3.5);
  for (const star of starPoints(scene)) {
    ctx.beginPath();
    ctx.arc(...layout.centre(star), radius, 0, 7);
    ctx.fill();
  }
}

function paintCoordinates(ctx: Context, layout: Layout, scene: Scene, { labels }: ViewOptions) {
  const { left, top, right, bottom } = layout.part;
  const size = Math.min(layout.gutter * 0.56, layout.cell * 0.62);
  ctx.font = font(Math.min(size, layout.width * 0.03), 500);
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  const inset = layout.gutter * 0.52;
  for (let x = left; x <= right; x++) {
    ctx.fillText(columnName(x, labels), layout.centre({ x, y: 0 })[0], layout.height - inset);
  }
  for (let y = top; y <= bottom; y++) {
    ctx.fillText(rowName(y, scene.height, labels), inset, layout.centre({ x: 0, y })[1]);
  }
}

/** A cut side has no border, and its lines run on past the last points. */
export function paintBoard(
  ctx: Context,
  layout: Layout,
  scene: Scene,
  options: ViewOptions,
  palette: Palette,
) {
  const { look } = options;
  ctx.save();
  ctx.fillStyle = palette.board;
  ctx.fillRect(0, 0, layout.width, layout.height);
  if (look === "wood") paintGrain(ctx, layout);

  ctx.strokeStyle = palette.line;
  ctx.fillStyle = palette.line;
  if (options.coordinates) paintCoordinates(ctx, layout, scene, options);
  layout.clip(ctx);
  if (look !== "paper") paintStars(ctx, layout, scene);
  ctx.globalAlpha = { wood: 0.8, paper: 0.45, book: 1 }[look];
  paintGrid(ctx, layout, scene, look === "paper" ? 0.5 : 0);
  ctx.restore();
}
