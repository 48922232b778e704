import type { Review } from "../../engine/coach-results";
import { fill, h } from "../../lib/dom";

const SVG = "http://www.w3.org/2000/svg";

/** The winning chances over a game. It is also the slider that picks a position. */
export class Graph {
  readonly element = h("div", { class: "review-graph", role: "slider", tabindex: 0 });
  private readonly svg = document.createElementNS(SVG, "svg");
  private readonly paths = ["white", "black", "even", "cursor"].map((name) => {
    const path = this.svg.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("class", name);
    return path;
  });
  private readonly flags = h("div", { "aria-hidden": "true" });
  private last = 0;
  private at = 0;

  constructor(private readonly pick: (index: number) => void) {
    const { element, svg } = this;
    svg.setAttribute("preserveAspectRatio", "none");
    svg.setAttribute("viewBox", "0 0 1 1");
    svg.setAttribute("aria-hidden", "true");
    element.append(svg, this.flags);
    element.addEventListener("pointerdown", (event) => {
      element.setPointerCapture(event.pointerId);
      this.pointAt(event);
    });
    element.addEventListener("pointermove", (event) => {
      if (element.hasPointerCapture(event.pointerId)) this.pointAt(event);
    });
    element.addEventListener("keydown", (event) => {
      const { at, last } = this;
      const [back, on] = [at - 1, at + 1];
      const keys = {
        ArrowLeft: back,
        ArrowDown: back,
        ArrowRight: on,
        ArrowUp: on,
        Home: 0,
        End: last,
      };
      const index = keys[event.key as "Home"];
      if (index === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.go(index);
    });
  }

  show({ steps, chances, moments }: Review, at: number, label: string, value: string) {
    this.last = steps.length - 1;
    this.at = at;
    const x = (index: number) => index / Math.max(this.last, 1);
    const end = x(Math.max(chances.length - 1, 0));
    const curve = chances.map((chance, index) => `L${x(index)} ${1 - chance}`).join("");
    const shapes = [`M0 0H${end}V1H0Z`, `M0 1${curve}L${end} 1Z`, "M0 .5H1", `M${x(at)} 0V1`];
    for (const [index, path] of this.paths.entries()) path.setAttribute("d", shapes[index] ?? "");
    const flags = moments.map(({ move }, index) => {
      const flag = h("b", {}, `${move}`);
      flag.style.left = `${100 * x(move)}%`;
      // At different heights, so that neighbouring moves do not cover each other.
      flag.style.top = `${[50, 19, 81][index]}%`;
      return flag;
    });
    fill(this.flags, ...flags);
    const aria = { label, valuemin: 0, valuemax: this.last, valuenow: at, valuetext: value };
    for (const [name, text] of Object.entries(aria))
      this.element.setAttribute(`aria-${name}`, `${text}`);
  }

  private pointAt({ clientX }: PointerEvent) {
    const { left, width } = this.element.getBoundingClientRect();
    this.go(Math.round(((clientX - left) / width) * this.last));
  }

  private go(index: number) {
    this.pick(Math.min(Math.max(index, 0), this.last));
  }
}
