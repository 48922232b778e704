// The tree of moves: the current line from top to bottom, and beside each move its alternatives.
import { type Child, fill, h } from "../../lib/dom";
import { studyText as t } from "../../locales/text";
import { letter } from "../../view/scene";
import type { Branch, StudyNode, TreeRow } from "../../wasm/full";
import type { Position } from "./position";
import { GRADE_SIGNS, nameOfNode, titleOfNode } from "./words";

/** Deeper variations are not set further in, or no room would be left for them. */
const DEEPEST_INDENT = 3;
/** In pixels: how much of the neighbouring rows stays in view round the cursor. */
const SCROLL_MARGIN = 64;

/** A small stone with the move's number, or an offer's letter. */
export function stoneOf({ step, number }: StudyNode): HTMLElement {
  if (step.kind === "offer") return h("i", { class: "stone offered" }, letter(step.index));
  if ("colour" in step) return h("i", { class: `stone ${step.colour}` }, `${number}`);
  return h("i", { class: "stone none" });
}

/** The move's name, with what the record thinks of it and the label that it has on the board. */
export function moveText(position: Position, node: StudyNode): Child[] {
  const sign = node.grade && GRADE_SIGNS[node.grade];
  // The spaces part the words for speech input, which goes by what is written.
  return [
    " ",
    h("b", {}, nameOfNode(position, node), sign && h("em", { class: `${node.grade}-move` }, sign)),
    " ",
    node.label && h("span", { class: "label" }, node.label),
    " ",
  ];
}

export function spokenName(position: Position, node: StudyNode, forks = false): string {
  const { lang } = position.options;
  const parts = [
    titleOfNode(position, node),
    node.label,
    node.excerpt,
    node.grade && t(lang, `grade-${node.grade}`),
    forks && t(lang, "forks"),
  ];
  return parts.filter(Boolean).join(", ");
}

export class Tree {
  readonly element = h("div", { class: "study-tree", role: "group" });
  private shownNode?: number;

  /** A prompt or an opening's choices make it shorter, and while it is hidden it cannot scroll. */
  private readonly resizes = new ResizeObserver(() => this.reveal());

  constructor(private readonly goTo: (node: number) => void) {
    this.resizes.observe(this.element);
  }

  show(position: Position) {
    const { view, options } = position;
    const { element } = this;
    const hadFocus = element.contains(document.activeElement);
    element.ariaLabel = t(options.lang, "moves");
    const rows = view.rows.flatMap((row, index) => this.rowsOf(position, row, index));
    fill(element, ...rows);
    if (hadFocus) this.current?.focus({ preventScroll: true });
    if (this.shownNode !== view.node) this.reveal();
    this.shownNode = view.node;
  }

  dispose() {
    this.resizes.disconnect();
  }

  private get current(): HTMLElement | null {
    return this.element.querySelector("[aria-current]");
  }

  /** Not scrollIntoView, which would also scroll the board off a phone's screen. */
  private reveal() {
    const { element, current } = this;
    if (!current) return;
    const { offsetTop, offsetHeight } = current;
    const margin = Math.min(SCROLL_MARGIN, (element.clientHeight - offsetHeight) / 2);
    const lowest = offsetTop + offsetHeight + margin - element.clientHeight;
    element.scrollTop = Math.min(Math.max(element.scrollTop, lowest), offsetTop - margin);
  }

  private rowsOf(position: Position, row: TreeRow, index: number): HTMLElement[] {
    const { node, before, after, more, level } = row;
    const { view, options } = position;
    const isCurrent = node.id === view.node;
    const forks = before.length + after.length > 0;
    // A node with nothing on it is listed only where it has to be.
    if (node.step.kind === "note" && !node.excerpt && !forks && !isCurrent) return [];

    const parent = view.rows[index - 1];
    const outer = parent?.level ?? level;
    const isInline = node.step.kind === "offer" && !forks;
    const own = h(
      "button",
      {
        type: "button",
        class: `node ${node.step.kind}-step${isInline ? " inline" : ""}`,
        "aria-label": spokenName(position, node, forks),
        "aria-current": isCurrent && "step",
        // The arrow keys move through the tree, so it is one tab stop.
        tabindex: isCurrent ? 0 : -1,
        onclick: () => this.goTo(node.id),
      },
      stoneOf(node),
      ...moveText(position, node),
      !isInline && h("small", {}, node.excerpt),
    );
    const others =
      more > 0 && parent && this.moreRow(t(options.lang, "moreBranches", { count: more }), parent);
    const branchRow = (branch: Branch) => indented(this.branchRow(position, branch), outer);
    return [
      ...before.map(branchRow),
      indented(own, level),
      ...after.map(branchRow),
      ...(others ? [indented(others, outer)] : []),
    ];
  }

  private branchRow(position: Position, { nodes, size, isLarger, isMain }: Branch): HTMLElement {
    const { lang } = position.options;
    const moves = nodes.map((node, index) => {
      const onclick = () => this.goTo(node.id);
      const spoken = { "aria-label": spokenName(position, node), title: node.excerpt || undefined };
      const text = index === 0 ? moveText(position, node) : [nameOfNode(position, node)];
      return h("button", { type: "button", tabindex: -1, onclick, ...spoken }, ...text);
    });
    const count = size.toLocaleString(lang) + (isLarger ? "+" : "");
    const title = t(lang, isLarger ? "branchLarger" : "branchSize", { count: size });
    return h(
      "div",
      { class: isMain ? "branch main" : "branch" },
      h("span", { class: "branch-moves" }, ...moves),
      size > nodes.length && h("small", { title }, count),
    );
  }

  /** At the move before, all of them are listed as next moves. */
  private moreRow(text: string, parent: TreeRow): HTMLElement {
    const onclick = () => this.goTo(parent.node.id);
    const button = h("button", { type: "button", tabindex: -1, onclick }, text);
    return h("div", { class: "branch more" }, h("span", { class: "branch-moves" }, button));
  }
}

function indented(row: HTMLElement, level: number): HTMLElement {
  row.dataset.level = `${Math.min(level, DEEPEST_INDENT)}`;
  return row;
}
