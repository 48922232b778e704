// An invisible grid over the canvas, through which a screen reader explores the board.
import { h } from "../lib/dom";
import { boardText as t } from "../locales/text";
import { sideName } from "./names";
import { type Point, pointName, type Scene, type ViewOptions } from "./scene";

/** What is said of each point: "h8, black, last move". */
function describePoints(scene: Scene, { lang, look, labels, moveNumbers }: ViewOptions): string[] {
  const contents = [
    t(lang, "empty"),
    ...(["black", "white"] as const).map((colour) =>
      look === "paper" ? sideName(lang, colour, look) : t(lang, `${colour}Stone`),
    ),
  ];
  const texts = Array.from(scene.cells, (cell, index) => {
    const point = { x: index % scene.width, y: Math.floor(index / scene.width) };
    const number = moveNumbers && scene.numbers[index] ? ` ${scene.numbers[index]}` : "";
    return `${pointName(point, scene.height, labels)}, ${contents[cell]}${number}`;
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
  return texts;
}

export class PointGrid {
  readonly element = h("div", { class: "grid" });
  private cells: HTMLElement[] = [];
  private spoken: string[] = [];
  private shape = "";
  private width = 0;

  update(scene: Scene, options: ViewOptions) {
    const { width, height } = scene;
    const shape = `${width} ${height} ${options.still}`;
    if (shape !== this.shape) this.rebuild(scene, options.still);
    this.shape = shape;

    const texts = describePoints(scene, options);
    const stones = options.still ? texts.filter((_, index) => scene.cells[index]).join("; ") : "";
    const label = t(options.lang, options.still ? "diagram" : "board", { width, height, stones });
    this.element.setAttribute("aria-label", label);
    for (const [index, cell] of this.cells.entries()) {
      const text = texts[index] ?? "";
      if (text !== this.spoken[index]) cell.setAttribute("aria-label", text);
    }
    this.spoken = texts;
  }

  private rebuild({ width, height }: Scene, still: boolean) {
    const { element } = this;
    this.width = width;
    this.spoken = [];
    this.cells = Array.from({ length: still ? 0 : width * height }, (_, index) =>
      h("div", { role: "gridcell", id: `p${index}` }),
    );
    element.replaceChildren(
      ...Array.from({ length: still ? 0 : height }, (_, y) =>
        h("div", { role: "row" }, ...this.cells.slice(y * width, (y + 1) * width)),
      ),
    );
    element.setAttribute("role", still ? "img" : "grid");
    element.removeAttribute("aria-activedescendant");
    if (still) element.removeAttribute("tabindex");
    else element.tabIndex = 0;
  }

  pointOf(target: EventTarget | null): Point | undefined {
    const index = this.cells.indexOf(target as HTMLElement);
    return index < 0 ? undefined : { x: index % this.width, y: Math.floor(index / this.width) };
  }

  setCursor({ x, y }: Point) {
    this.element.setAttribute("aria-activedescendant", `p${y * this.width + x}`);
  }
}
