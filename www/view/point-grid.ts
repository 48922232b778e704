// An invisible grid over the canvas, through which a screen reader explores the board.
import { h } from "../lib/dom";
import { wordsIn } from "../locales/text";
import { sideName } from "./names";
import {
  isInside,
  type Point,
  pointAt,
  pointName,
  type Scene,
  samePoint,
  shownNumber,
  shownPart,
  type ViewOptions,
} from "./scene";

const t = wordsIn("board");

/** What is said of each point: "h8, black, last move". */
export function describePoints(scene: Scene, options: ViewOptions): string[] {
  const { lang, look, labels } = options;
  const contents = [
    t(lang, "empty"),
    ...(["black", "white"] as const).map((colour) =>
      look === "paper" ? sideName(lang, colour, look) : t(lang, `${colour}Stone`),
    ),
  ];
  const texts = Array.from(scene.cells, (cell, index) => {
    const point = pointAt(index, scene.width);
    const number = shownNumber(scene, index, options);
    return `${pointName(point, scene.height, labels)}, ${contents[cell]}${number ? ` ${number}` : ""}`;
  });
  const add = (point: Point | null | undefined, text: string) => {
    if (point) texts[point.y * scene.width + point.x] += `, ${text}`;
  };
  add(scene.last, t(lang, "lastMove"));
  for (const point of scene.winning) add(point, t(lang, "winning"));
  for (const point of scene.forbidden) {
    add(point, t(lang, "forbidden", { foul: t(lang, point.kind) }));
  }
  for (const stone of scene.overlay?.stones ?? []) {
    add(stone, `${sideName(lang, stone.colour, look)} ${stone.text ?? ""}`.trim());
  }
  for (const mark of scene.overlay?.marks ?? []) add(mark, mark.label);
  for (const { point, shape } of scene.markup?.shapes ?? []) add(point, t(lang, shape));
  for (const { point, text } of scene.markup?.labels ?? []) add(point, text);
  for (const { from, to, head } of scene.markup?.arrows ?? []) {
    add(from, t(lang, head ? "arrowTo" : "lineTo", { point: pointName(to, scene.height, labels) }));
  }
  return texts;
}

/** Whether a diagram's label tells of a point: it is on show, and has a stone or a mark. */
function isNotable(scene: Scene, index: number): boolean {
  const point = pointAt(index, scene.width);
  if (!isInside(shownPart(scene), point)) return false;
  const { shapes = [], labels = [], arrows = [] } = scene.markup ?? {};
  const marked = [
    ...[...shapes, ...labels].map((mark) => mark.point),
    ...arrows.map((arrow) => arrow.from),
    ...scene.forbidden,
  ];
  return Boolean(scene.cells[index]) || marked.some((each) => samePoint(each, point));
}

export class PointGrid {
  readonly element = h("div", { class: "grid" });
  /** By their index on the whole board. Points that a crop hides have none. */
  private cells: HTMLElement[] = [];
  private spoken: string[] = [];
  private shape = "";
  private width = 0;

  update(scene: Scene, options: ViewOptions) {
    const { width, height } = scene;
    const shape = JSON.stringify([width, shownPart(scene), options.still]);
    if (shape !== this.shape) this.rebuild(scene, options.still);
    this.shape = shape;

    const texts = describePoints(scene, options);
    const stones = options.still ? texts.filter((_, at) => isNotable(scene, at)).join("; ") : "";
    const label = t(options.lang, options.still ? "diagram" : "board", { width, height, stones });
    this.element.setAttribute("aria-label", label);
    for (const [index, text] of texts.entries()) {
      if (text !== this.spoken[index]) this.cells[index]?.setAttribute("aria-label", text);
    }
    this.spoken = texts;
  }

  private rebuild(scene: Scene, still: boolean) {
    const { element } = this;
    const { left, top, right, bottom } = shownPart(scene);
    this.width = scene.width;
    this.spoken = [];
    this.cells = [];
    element.replaceChildren();
    for (let y = top; y <= bottom && !still; y++) {
      const row = element.appendChild(h("div", { role: "row" }));
      for (let x = left; x <= right; x++) {
        const index = y * scene.width + x;
        this.cells[index] = row.appendChild(h("div", { role: "gridcell", id: `p${index}` }));
      }
    }
    element.setAttribute("role", still ? "img" : "grid");
    element.removeAttribute("aria-activedescendant");
    if (still) element.removeAttribute("tabindex");
    else element.tabIndex = 0;
  }

  has({ x, y }: Point): boolean {
    return x < this.width && y * this.width + x in this.cells;
  }

  pointOf(target: EventTarget | null): Point | undefined {
    const index = this.cells.indexOf(target as HTMLElement);
    return index < 0 ? undefined : pointAt(index, this.width);
  }

  setCursor({ x, y }: Point) {
    this.element.setAttribute("aria-activedescendant", `p${y * this.width + x}`);
  }
}
