// A board as pixels: a PNG, a GIF of its line, and the card of a played game.
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { BoardView } from "../../view/board-view";
import { font } from "../../view/layout";
import type { Scene, ViewOptions } from "../../view/scene";

const MOVE_MS = 800;
const END_MS = 3500;
/** The palette's last place marks a pixel that is as it was, which keeps the file small. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;
const CARD_MARGIN = 40;
const CARD_WORDS = 170;

const contextOf = (canvas: HTMLCanvasElement) =>
  canvas.getContext("2d") as CanvasRenderingContext2D;

export function pictureOf(scene: Scene, options: ViewOptions, width: number): HTMLCanvasElement {
  const view = new BoardView(options);
  // A view finds its colours only in the document.
  document.body.append(view.element);
  view.show(scene);
  const picture = view.picture(width);
  view.dispose();
  view.element.remove();
  return picture;
}

export function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The canvas gave no picture."))));
  });
}

/** Dark words on a light card, so that the stones among them have their own colours. */
export function drawCard(
  card: HTMLCanvasElement,
  board: HTMLCanvasElement,
  lines: [string, string],
) {
  card.width = board.width + 2 * CARD_MARGIN;
  card.height = board.height + CARD_MARGIN + CARD_WORDS;
  const ctx = contextOf(card);
  ctx.fillStyle = "#fffdf8";
  ctx.fillRect(0, 0, card.width, card.height);
  ctx.drawImage(board, CARD_MARGIN, CARD_MARGIN);
  ctx.textAlign = "center";
  ctx.fillStyle = "#2a241c";
  ctx.font = font(58, 700);
  ctx.fillText(lines[0], card.width / 2, board.height + CARD_MARGIN + 80, board.width);
  ctx.font = font(34, 400);
  ctx.fillText(lines[1], card.width / 2, board.height + CARD_MARGIN + 134, board.width);
}

/** Of the frames from 0 to `last`. `goesOn` is asked before each, and may end it with nothing. */
export async function gifOf(
  last: number,
  frameAt: (move: number) => HTMLCanvasElement,
  goesOn: (move: number) => boolean,
): Promise<Blob | undefined> {
  const pixelsAt = (move: number) => {
    const canvas = frameAt(move);
    return contextOf(canvas).getImageData(0, 0, canvas.width, canvas.height);
  };
  // The end has every stone and the winning row, and the move before it has the last-move mark.
  const samples = await new Blob([pixelsAt(last).data, pixelsAt(last - 1).data]).arrayBuffer();
  const colours = quantize(new Uint8Array(samples), UNCHANGED);
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, at) => colours[at] ?? [0, 0, 0]);

  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (let move = 0; move <= last; move++) {
    await new Promise((resolve) => setTimeout(resolve));
    if (!goesOn(move)) return undefined;
    const { data, width, height } = pixelsAt(move);
    const frame = applyPalette(data, colours);
    const changes = frame.map((colour, at) => (colour === before?.[at] ? UNCHANGED : colour));
    gif.writeFrame(changes, width, height, {
      palette: before ? undefined : palette,
      delay: move === last ? END_MS : MOVE_MS,
      transparent: Boolean(before),
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    before = frame;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
