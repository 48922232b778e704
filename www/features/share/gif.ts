// A game's line as an animated GIF.
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { h } from "../../lib/dom";
import { BoardView } from "../../view/board-view";
import type { Excerpt } from "./excerpt";

const WIDTH = 560;
const MOVE_MS = 800;
const END_MS = 3500;
/** The palette's last place marks a pixel that is as it was, which keeps the file small. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

/** Nothing, if it is stopped. `parent` is in the document, where a view finds its colours. */
export async function gifOf(
  excerpt: Excerpt,
  parent: HTMLElement,
  progress: (done: number, count: number) => void,
  stop: AbortSignal,
): Promise<Blob | undefined> {
  const game = excerpt.game.copy();
  const count = excerpt.lastMove;
  // A GIF has one size, so the crop on show holds throughout.
  const { crop } = game.lesson().markup;
  const view = new BoardView(excerpt.viewOptions);
  const hidden = parent.appendChild(h("div", { hidden: true }, view.element));
  const pixelsAt = (move: number) => {
    game.goToMove(move);
    view.show({ ...excerpt.scene(game), crop });
    const canvas = view.picture(WIDTH);
    const ctx = canvas.getContext("2d") as CanvasRenderingContext2D;
    return ctx.getImageData(0, 0, canvas.width, canvas.height);
  };
  try {
    // The end has every stone and the winning row, and the move before it has the last-move mark.
    const [end, beforeEnd] = [pixelsAt(count), pixelsAt(Math.max(count - 1, 0))];
    const samples = new Uint8Array(end.data.length * 2);
    samples.set(end.data);
    samples.set(beforeEnd.data, end.data.length);
    const colours = quantize(samples, UNCHANGED);
    const palette = Array.from({ length: UNCHANGED + 1 }, (_, at) => colours[at] ?? [0, 0, 0]);

    const gif = GIFEncoder();
    let before: Uint8Array | undefined;
    for (let move = 0; move <= count; move++) {
      progress(move, count);
      await new Promise((resolve) => setTimeout(resolve));
      if (stop.aborted) return undefined;
      const { data, width, height } = pixelsAt(move);
      const frame = applyPalette(data, colours);
      const changes = frame.map((colour, at) => (colour === before?.[at] ? UNCHANGED : colour));
      gif.writeFrame(changes, width, height, {
        palette: before ? undefined : palette,
        delay: move === count ? END_MS : MOVE_MS,
        transparent: Boolean(before),
        transparentIndex: UNCHANGED,
        dispose: KEEP_FRAME,
      });
      before = frame;
    }
    gif.finish();
    return new Blob([gif.bytes()], { type: "image/gif" });
  } finally {
    view.dispose();
    hidden.remove();
    game.free();
  }
}
