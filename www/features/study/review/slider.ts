import { adoptStyles, fill, h } from "../../../lib/dom";
import css from "../../../play/review-graph.css";
import { stepOfKey } from "../../../play/stepping";
import { svg } from "../../../ui/icons";

/** In per cent from the top. Neighbouring flags take turns, so that they do not cover each other. */
const FLAG_HEIGHTS = [50, 18, 82];
/** A slider also takes the keys for up and down. */
const VERTICAL_STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

export interface GraphData {
  /** Black's winning chance in each position from the start, or null where it is not known. */
  chances: (number | null)[];
  /** The positions that an error led to. */
  flags: { index: number }[];
  /** The position on show. */
  at: number;
}

/** The winning chances over a game. It is also the slider that picks a position. */
export class ReviewGraph {
  readonly element = h("div", { class: "review-graph", role: "slider", tabindex: 0 });
  private readonly white = svg("path", { class: "white" });
  private readonly black = svg("path", { class: "black" });
  private readonly cursor = svg("path", { class: "cursor" });
  private readonly flags = h("div", { "aria-hidden": "true" });
  private last = 0;
  private at = 0;

  constructor(private readonly pick: (index: number) => void) {
    adoptStyles(css);
    const { element } = this;
    const frame = { preserveAspectRatio: "none", viewBox: "0 0 1 1", "aria-hidden": "true" };
    const even = svg("path", { class: "even", d: "M0 .5H1" });
    element.append(svg("svg", frame, this.white, this.black, even, this.cursor), this.flags);
    element.addEventListener("pointerdown", (event) => {
      element.setPointerCapture(event.pointerId);
      this.pointAt(event);
    });
    element.addEventListener("pointermove", (event) => {
      if (element.hasPointerCapture(event.pointerId)) this.pointAt(event);
    });
    element.addEventListener("keydown", (event) => {
      const by = stepOfKey(event.key) ?? VERTICAL_STEPS[event.key];
      if (by === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      this.go(this.at + by);
    });
  }

  /** `label` names the graph for a screen reader, and `value` the position on show. */
  show({ chances, flags, at }: GraphData, { label, value }: { label: string; value: string }) {
    this.last = Math.max(chances.length - 1, 0);
    this.at = at;
    const x = (index: number) => index / Math.max(this.last, 1);
    const known = chances.flatMap((chance, index) => (chance === null ? [] : [{ chance, index }]));
    const start = x(known[0]?.index ?? 0);
    const end = x(known.at(-1)?.index ?? 0);
    const curve = known.map(({ chance, index }) => `L${x(index)} ${1 - chance}`).join("");
    this.white.setAttribute("d", `M${start} 0H${end}V1H${start}Z`);
    this.black.setAttribute("d", `M${start} 1${curve}L${end} 1Z`);
    this.cursor.setAttribute("d", `M${x(at)} 0V1`);
    const inOrder = flags.map(({ index }) => index).sort((a, b) => a - b);
    const numbers = inOrder.map((index, place) => {
      const flag = h("b", {}, `${index}`);
      flag.style.left = `${100 * x(index)}%`;
      flag.style.top = `${FLAG_HEIGHTS[place % FLAG_HEIGHTS.length]}%`;
      return flag;
    });
    fill(this.flags, ...numbers);
    const aria = { label, valuemin: 0, valuemax: this.last, valuenow: at, valuetext: value };
    for (const [name, text] of Object.entries(aria)) {
      this.element.setAttribute(`aria-${name}`, `${text}`);
    }
  }

  private pointAt({ clientX }: PointerEvent) {
    const { left, width } = this.element.getBoundingClientRect();
    this.go(Math.round(((clientX - left) / width) * this.last));
  }

  private go(index: number) {
    this.pick(Math.min(Math.max(index, 0), this.last));
  }
}
