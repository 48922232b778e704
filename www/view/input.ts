// Turns mouse, touch and keys into points.
import type { Pointer } from "./paint-pieces";
import type { PointGrid } from "./point-grid";
import { type Point, type Scene, samePoint, shownPart, type ViewOptions } from "./scene";

/** In CSS pixels. */
const FINGERTIP = 40;

export interface InputTarget {
  scene(): Scene | undefined;
  options(): ViewOptions;
  pointer(): Pointer | undefined;
  point(pointer: Pointer | undefined): void;
  pick(point: Point): void;
}

function stepped(key: string, { x, y }: Point, scene: Scene): Point | undefined {
  const { left, top, right, bottom } = shownPart(scene);
  return {
    ArrowLeft: { x: Math.max(x - 1, left), y },
    ArrowRight: { x: Math.min(x + 1, right), y },
    ArrowUp: { x, y: Math.max(y - 1, top) },
    ArrowDown: { x, y: Math.min(y + 1, bottom) },
    Home: { x: left, y },
    End: { x: right, y },
  }[key];
}

/** Listens on the grid alone, so there is nothing to undo when a board is dropped. */
export function bindInput(grid: PointGrid, view: InputTarget) {
  const { element } = grid;
  let touched = false;
  let cursor: Point | undefined;

  const cursorOn = (scene: Scene): Point => {
    if (cursor && grid.has(cursor)) return cursor;
    const { left, top, right, bottom } = shownPart(scene);
    return { x: (left + right) >> 1, y: (top + bottom) >> 1 };
  };
  const showCursor = (point: Point) => {
    cursor = point;
    grid.setCursor(point);
    view.point({ ...point, kind: "cursor" });
  };
  const hide = (kind: Pointer["kind"]) => {
    if (view.pointer()?.kind === kind) view.point(undefined);
  };

  element.addEventListener("pointerdown", (event) => {
    touched = event.pointerType === "touch";
  });
  element.addEventListener("pointermove", (event) => {
    const point = grid.pointOf(event.target);
    if (point && event.pointerType !== "touch") view.point({ ...point, kind: "hover" });
  });
  element.addEventListener("pointerleave", () => hide("hover"));

  // A swipe makes no click, which leaves it free to scroll the page.
  element.addEventListener("click", (event) => {
    const [point, scene] = [grid.pointOf(event.target), view.scene()];
    if (!point || !scene) return;
    const needsAim =
      touched &&
      view.options().confirmTouch &&
      (event.target as Element).clientWidth < FINGERTIP &&
      scene.turn &&
      !scene.cells[point.y * scene.width + point.x];
    const aimed = view.pointer()?.kind === "aim" && samePoint(view.pointer(), point);
    touched = false;
    cursor = point;
    if (needsAim && !aimed) return view.point({ ...point, kind: "aim" });
    view.point(undefined);
    view.pick(point);
  });

  element.addEventListener("focus", () => {
    const scene = view.scene();
    if (scene && element.matches(":focus-visible")) showCursor(cursorOn(scene));
  });
  element.addEventListener("blur", () => hide("cursor"));
  element.addEventListener("keydown", (event) => {
    const scene = view.scene();
    if (!scene || event.altKey || event.ctrlKey || event.metaKey) return;
    const here = cursorOn(scene);
    const picks = event.key === "Enter" || event.key === " ";
    const next = picks ? here : stepped(event.key, here, scene);
    if (!next) return;
    event.preventDefault();
    event.stopPropagation();
    showCursor(next);
    if (picks && !event.repeat) view.pick(next);
  });
}
