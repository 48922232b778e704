import { type Colour, numberedLine, type Point, type PreviewStone } from "../../view/scene";

const STONE_MS = 450;
/** A long line is played faster, to take no more than this. */
const LINE_MS = 4000;

/** Lays a numbered line on the board, one stone after another. */
export class Playback {
  stones: PreviewStone[] = [];
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly changed: () => void) {}

  /** The first stone is there on return. `changed` follows each of the others. */
  start(line: Point[], first: Colour) {
    this.clear();
    const all = numberedLine(line, first);
    const show = (count: number) => {
      this.stones = all.slice(0, count);
      if (count >= all.length) return;
      const next = () => {
        show(count + 1);
        this.changed();
      };
      this.timer = setTimeout(next, Math.min(STONE_MS, LINE_MS / all.length));
    };
    show(matchMedia("(prefers-reduced-motion)").matches ? all.length : 1);
  }

  clear() {
    clearTimeout(this.timer);
    this.stones = [];
  }
}
