import { adoptStyles, h } from "../lib/dom";
import css from "./board-view.css";
import { bindInput } from "./input";
import { Layout, type Palette, proportions } from "./layout";
import { paintBoard } from "./paint-board";
import { PiecePainter, type Pointer } from "./paint-pieces";
import { PointGrid } from "./point-grid";
import { type Point, type Scene, samePoint, type ViewOptions } from "./scene";
import { makeSprites, type Sprites } from "./sprites";

const TONES = { good: "#17753c", bad: "#c2200f", warning: "#a85400", neutral: "#2559b3" };

/**
 * Draws a scene, and reports the points that the user picks. It takes its container's width, or
 * less if it is given a height. It draws at most once a frame, and does nothing while idle.
 */
export class BoardView {
  readonly element = h("div", { class: "board-view" });
  /** A point was chosen. It may be occupied: the view judges nothing. */
  onPick: (point: Point) => void = () => {};
  /** The pointer moved to another point, or left. */
  onPoint: (pointer: Pointer | undefined) => void = () => {};

  private settings: ViewOptions = {
    lang: "en",
    look: "wood",
    scheme: "auto",
    labels: "letters",
    moveNumbers: false,
    confirmTouch: true,
    still: false,
  };
  private scene?: Scene;
  private pointer?: Pointer;
  private readonly grid = new PointGrid();
  private readonly probe = h("div", { class: "palette", ontransitionend: () => this.redraw() });
  private readonly back = h("canvas", { "aria-hidden": "true" });
  private readonly front = h("canvas", { "aria-hidden": "true" });
  private readonly board = h("div", {}, this.probe, this.back, this.front, this.grid.element);
  private readonly resizes = new ResizeObserver(() => this.draw());
  /** What the back canvas and the sprites were last painted for. */
  private painted?: { key: string; sprites: Sprites };
  private frame = 0;

  constructor(options: Partial<ViewOptions> = {}) {
    const shadow = this.element.attachShadow({ mode: "open" });
    adoptStyles(css, shadow);
    shadow.append(this.board);
    bindInput(this.grid, {
      scene: () => this.scene,
      options: () => this.settings,
      pointer: () => this.pointer,
      point: (pointer) => this.point(pointer),
      pick: (point) => this.onPick(point),
    });
    this.configure(options);
    this.wake();
  }

  get options(): Readonly<ViewOptions> {
    return this.settings;
  }

  configure(options: Partial<ViewOptions>) {
    this.settings = { ...this.settings, ...options };
    if (this.scene) this.show(this.scene);
  }

  show(scene: Scene) {
    const before = this.scene;
    this.scene = scene;
    const resized = before?.width !== scene.width || before.height !== scene.height;
    if (resized) this.reshape(scene);
    const moved = () => scene.cells.some((cell, index) => cell !== before?.cells[index]);
    if (resized || (this.pointer?.kind === "aim" && moved())) this.pointer = undefined;
    const { look, scheme, still } = this.settings;
    this.board.className = `board ${look} ${scheme}${scene.turn && !still ? " open" : ""}`;
    this.grid.update(scene, this.settings);
    this.redraw();
  }

  /** Shows a ghost stone with cross-hairs, or none. */
  aim(point: Point | undefined) {
    this.pointer = point && { x: point.x, y: point.y, kind: "aim" };
    this.redraw();
  }

  focus() {
    this.grid.element.focus({ preventScroll: true });
  }

  /** The scene on a new canvas of the given width. The view must be in the document. */
  picture(width: number): HTMLCanvasElement {
    const canvas = h("canvas");
    const ctx = canvas.getContext("2d");
    if (!this.scene || !ctx) return canvas;
    const [layout, palette] = [new Layout(this.scene, width), this.palette()];
    [canvas.width, canvas.height] = [layout.width, layout.height];
    paintBoard(ctx, layout, this.scene, this.settings, palette);
    const sprites = makeSprites(layout.cell, this.settings.look, palette);
    new PiecePainter(ctx, layout, this.scene, this.settings, palette, sprites).paint();
    return canvas;
  }

  /** Starts following the size again after `dispose`. */
  wake() {
    try {
      // This box also changes with the zoom, and on moving to another screen.
      this.resizes.observe(this.board, { box: "device-pixel-content-box" });
    } catch {
      this.resizes.observe(this.board);
    }
  }

  /** Lets go of the observer and of the canvases' memory. */
  dispose() {
    this.resizes.disconnect();
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.painted = undefined;
    this.back.width = this.front.width = 0;
  }

  private point(pointer: Pointer | undefined) {
    if (pointer?.kind === this.pointer?.kind && (!pointer || samePoint(pointer, this.pointer))) {
      return;
    }
    this.pointer = pointer;
    this.redraw();
    this.onPoint(pointer);
  }

  private reshape(scene: Scene) {
    const { gutter, rim, across, down } = proportions(scene);
    this.element.style.setProperty("--ratio", `${across / down}`);
    const inset = [rim / down, rim / across, gutter / down, gutter / across];
    this.grid.element.style.inset = inset.map((share) => `${share * 100}%`).join(" ");
  }

  private palette(): Palette {
    const style = getComputedStyle(this.probe);
    return {
      ...TONES,
      board: style.backgroundColor,
      line: style.color,
      black: style.borderLeftColor,
      white: style.borderRightColor,
      accent: style.borderTopColor,
    };
  }

  private redraw() {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  private draw() {
    const { scene, settings } = this;
    const width = Math.round(this.board.clientWidth * devicePixelRatio);
    if (!scene || width < 8) return;
    const [back, front] = [this.back.getContext("2d"), this.front.getContext("2d")];
    if (!back || !front) return;
    const [layout, palette] = [new Layout(scene, width), this.palette()];
    const { look, labels } = settings;
    const key = JSON.stringify([width, scene.width, scene.height, look, labels, palette]);
    if (this.painted?.key !== key) {
      this.back.width = this.front.width = layout.width;
      this.back.height = this.front.height = layout.height;
      paintBoard(back, layout, scene, settings, palette);
      this.painted = { key, sprites: makeSprites(layout.cell, look, palette) };
    }
    front.clearRect(0, 0, layout.width, layout.height);
    const { sprites } = this.painted;
    new PiecePainter(front, layout, scene, settings, palette, sprites).paint(this.pointer);
  }
}
