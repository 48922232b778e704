// The graph of the review that the current line holds.
import { studyText as t } from "../../../locales/text";
import type { StudyNode } from "../../../wasm/full";
import { currentNode, type Position, type View } from "../position";
import { statusText } from "../words";
import { ReviewGraph } from "./slider";

/** The start of the current line, and each of its moves. */
export function positionsOf({ rows }: View): StudyNode[] {
  return rows
    .map(({ node }) => node)
    .filter(({ step }) => step.kind === "start" || "colour" in step);
}

export class KeptGraph {
  private nodes: StudyNode[] = [];
  private readonly graph = new ReviewGraph((index) => {
    const node = this.nodes[index];
    if (node) this.goTo(node.id);
  });
  readonly element = this.graph.element;

  constructor(private readonly goTo: (node: number) => void) {}

  /** `coming` are the chances of a review that is under way. With no chances it is hidden. */
  show(position: Position, coming?: number[]) {
    const { view, options } = position;
    this.nodes = positionsOf(view);
    const { nodes } = this;
    const chances = nodes.map(
      (node, index) => (coming ? coming[index] : node.reviewed?.chance) ?? null,
    );
    this.element.hidden = !coming && chances.filter((chance) => chance !== null).length < 2;
    if (this.element.hidden) return;
    const flags = nodes.flatMap((node, index) =>
      node.reviewed?.slip && !coming ? [{ index }] : [],
    );
    const number = currentNode(view)?.number;
    const at = Math.max(
      0,
      nodes.findIndex((node) => node.number === number),
    );
    const words = { label: t(options.lang, "graph"), value: statusText(position) };
    this.graph.show({ chances, flags, at }, words);
  }
}
