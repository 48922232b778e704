import { adoptStyles, h } from "../lib/dom";
import css from "./board-view.css";
import { changedPoints, type Drawing } from "./changes";
import { bindInput } from "./input";
import { Layout, type Palette, proportions } from "./layout";
import { paintBoard } from "./paint-board";
import { PiecePainter, type Pointer } from "./paint-pieces";
import { PointGrid } from "./point-grid";
import { type Point, type Scene, samePoint, shownPart, type ViewOptions } from "./scene";
import { makeSprites, type Sprites } from "./sprites";

const TONES = {
  good: "#17753c",
  bad: "#c2200f",
  warning: "#a85400",
  neutral: "#2559b3",
  engine: "#6b35b5",
};
/** How long a winning row takes to light up. */
const LIGHTING_MS = 400;

/**
 * Draws a scene, and reports the points that the user picks. It takes its container's width, or
 * less if it is given a height. It draws at most once a frame, and does nothing while idle.
 */
export class BoardView {
  /** A point was chosen. It may be occupied: the view judges nothing. */
  onPick: (point: Point) => void = () => {};
  /** The pointer moved to another point, or left. */
  onPoint: (pointer: Pointer | undefined) => void = () => {};

  private settings: ViewOptions = {
    lang: "en",
    look: "wood",
    scheme: "auto",
    labels: "letters",
    coordinates: true,
    moveNumbers: false,
    confirmTouch: true,
    still: false,
  };
  private scene?: Scene;
  private pointer?: Pointer;
  private readonly grid = new PointGrid();
  private readonly probe = h("div", { class: "palette" });
  private readonly back = h("canvas", { "aria-hidden": "true" });
  private readonly front = h("canvas", { "aria-hidden": "true" });
  private readonly board = h("div", {}, this.probe, this.back, this.front, this.grid.element);
  private readonly resizes = new ResizeObserver(() => this.draw());
  /** What the back canvas and the sprites were last painted for, and what the front one shows. */
  private painted?: { key: string; sprites: Sprites; drawing?: Drawing };
  private frame = 0;
  private wonAt = -LIGHTING_MS;
  private asleep = false;

  constructor(
    options: Partial<ViewOptions> = {},
    readonly element: HTMLElement = h("div", { class: "board-view" }),
  ) {
    this.element.attachShadow({ mode: "open" }).append(this.board);
    // The palette has a transition, so that a change of its colours is heard of.
    this.probe.addEventListener("transitionend", () => this.redraw());
    // A browser that is short of memory drops a canvas's pixels, and says when it can draw again.
    this.board.addEventListener("contextrestored", () => this.repaint(), { capture: true });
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

  show(scene: Scene, options = this.settings) {
    this.settings = options;
    const before = this.scene;
    this.scene = scene;
    const resized = before?.width !== scene.width || before.height !== scene.height;
    this.reshape(scene);
    const justWon = before?.winning.length === 0 && scene.winning.length > 0;
    if (justWon && !matchMedia("(prefers-reduced-motion)").matches) this.wonAt = performance.now();
    const moved = () =>
      scene.turn !== before?.turn ||
      scene.cells.some((cell, index) => cell !== before.cells[index]);
    if (resized || (this.pointer?.kind === "aim" && moved())) this.pointer = undefined;
    const { look, scheme, still } = this.settings;
    this.board.className = `board ${look} ${scheme}${scene.turn && !still ? " open" : ""}`;
    this.grid.update(scene, this.settings);
    this.redraw();
  }

  /** Shows a finished picture of the scene in place of the canvases, which then hold no memory. */
  showFigure(figure: Element | undefined) {
    this.probe.replaceChildren(...(figure ? [figure] : []));
    this.release();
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
    const layout = new Layout(this.scene, this.settings, width);
    const palette = this.palette();
    canvas.width = layout.width;
    canvas.height = layout.height;
    paintBoard(ctx, layout, this.scene, this.settings, palette);
    const sprites = makeSprites(layout.cell, this.settings.look, palette);
    new PiecePainter(ctx, layout, this.scene, this.settings, palette, sprites).paint();
    return canvas;
  }

  /** Draws again after `dispose`, or after a move to another document, which drops the styles. */
  wake() {
    this.asleep = false;
    adoptStyles(css, this.element.shadowRoot as ShadowRoot);
    this.draw();
    try {
      // This box also changes with the zoom, and on moving to another screen.
      this.resizes.observe(this.board, { box: "device-pixel-content-box" });
    } catch {
      this.resizes.observe(this.board);
    }
  }

  /** Lets go of the observer and of the canvases' memory. */
  dispose() {
    this.asleep = true;
    this.resizes.disconnect();
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.release();
  }

  private release() {
    this.painted = undefined;
    this.probe.classList.remove("painted");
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
    const { gutter, rim, across, down } = proportions(shownPart(scene), this.settings.coordinates);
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
      win: style.borderBottomColor,
      rim: style.outlineColor,
    };
  }

  private repaint() {
    this.painted = undefined;
    this.redraw();
  }

  private redraw() {
    if (this.asleep) return;
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  private draw() {
    const { scene, settings } = this;
    if (!scene || this.asleep || this.probe.firstElementChild) return;
    const width = Math.round(this.board.clientWidth * devicePixelRatio);
    if (width < 8) return;
    const [back, front] = [this.back.getContext("2d"), this.front.getContext("2d")];
    if (!back || !front) return;
    const layout = new Layout(scene, settings, width);
    const palette = this.palette();
    const { look, labels, coordinates } = settings;
    const shape = [width, scene.width, scene.height, layout.part];
    const key = JSON.stringify([shape, look, labels, coordinates, palette]);
    if (this.painted?.key !== key) {
      this.back.width = this.front.width = layout.width;
      this.back.height = this.front.height = layout.height;
      paintBoard(back, layout, scene, settings, palette);
      this.painted = { key, sprites: makeSprites(layout.cell, look, palette) };
      this.probe.classList.add("painted");
    }
    const { painted, pointer } = this;
    const drawing = { scene, options: settings, pointer };
    const only = painted.drawing && changedPoints(painted.drawing, drawing);
    const lit = Math.min((performance.now() - this.wonAt) / LIGHTING_MS, 1);
    const painter = new PiecePainter(front, layout, scene, settings, palette, painted.sprites);
    if (only) {
      for (const point of only) painter.repaintAround(point, pointer);
    } else {
      front.clearRect(0, 0, layout.width, layout.height);
      painter.paint(pointer, lit);
    }
    painted.drawing = lit < 1 ? undefined : drawing;
    if (lit < 1) this.redraw();
  }
}
