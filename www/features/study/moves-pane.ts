// The tree, and what belongs to the cursor's node: the moves that can follow, and the comment.
import { fill, h, setText } from "../../lib/dom";
import { factsOfGame } from "../../library/describe";
import { studyText as t } from "../../locales/text";
import { explainWarning } from "../../ui/record-errors";
import type { Controller } from "./controller";
import type { Position } from "./position";
import { KeptGraph } from "./review/graph";
import { SearchBox } from "./search-box";
import { moveText, spokenName, Tree } from "./tree";
import { TypeBox } from "./type-box";

export class MovesPane {
  readonly element: HTMLElement;
  private readonly tree: Tree;
  private readonly typeBox: TypeBox;
  private readonly searchBox: SearchBox;
  private readonly graph: KeptGraph;
  private readonly facts = h("span");
  private readonly report = h("details", { class: "study-report", open: true });
  private readonly next = h("div", { class: "study-chips study-next", role: "group" });
  private readonly comment = h("textarea", { name: "comment", rows: 2 });
  /** The node whose comment is in the box. */
  private commented?: number;
  /** What the report was last drawn for. Drawing it again would unfold it. */
  private reported = "";
  /** What the moves were last drawn for. One that is drawn anew under the pointer loses its press. */
  private drawn?: Position;

  constructor(
    private readonly state: Controller,
    openDetails: () => void,
  ) {
    this.tree = new Tree((node) => state.goTo(node));
    this.graph = new KeptGraph((node) => state.goTo(node));
    this.typeBox = new TypeBox(state);
    this.searchBox = new SearchBox(state);
    // The box still holds the comment of the move that she is leaving, which would go to the next.
    this.comment.addEventListener("beforeinput", (event) => {
      if (state.isMoving) event.preventDefault();
    });
    this.comment.addEventListener("input", () => {
      state.edit({ kind: "comment", text: this.comment.value });
    });
    const about = { type: "button", class: "study-facts quiet", onclick: openDetails };
    this.element = h(
      "section",
      { class: "study-moves" },
      h("button", about, this.facts),
      this.report,
      this.typeBox.element,
      this.searchBox.element,
      this.tree.element,
      this.graph.element,
      this.next,
      this.comment,
    );
  }

  show() {
    const { position, prompt } = this.state;
    const { view, options } = position;
    this.element.dataset.prompt = prompt ?? "";
    setText(this.facts, factsOfGame(options.lang, view.row));
    this.showReport(position);
    this.typeBox.show(prompt === "type");
    this.searchBox.show(prompt === "search");
    if (position === this.drawn) return;
    this.drawn = position;
    this.showNext(position);
    this.showComment(position);
    this.graph.show(position);
    this.tree.show(position);
  }

  dispose() {
    this.tree.dispose();
  }

  private showNext(position: Position) {
    const { view, options } = position;
    const { next } = this;
    const hadFocus = next.contains(document.activeElement);
    next.ariaLabel = t(options.lang, "continuations");
    const chips = view.next.map((node) => {
      const spoken = { "aria-label": spokenName(position, node), title: node.excerpt || undefined };
      const onclick = () => this.state.goTo(node.id);
      return h("button", { type: "button", onclick, ...spoken }, ...moveText(position, node));
    });
    const caption = t(options.lang, chips.length > 0 ? "continuations" : "endOfLine");
    fill(next, h("span", { class: "note" }, caption), ...chips);
    if (hadFocus) (chips[0] ?? this.comment).focus({ preventScroll: true });
  }

  private showComment({ view, options }: Position) {
    const { comment } = this;
    // While she types, the box is ahead of the worker.
    if (this.commented !== view.node || !comment.matches(":focus")) {
      if (comment.value !== view.comment) comment.value = view.comment;
      this.commented = view.node;
    }
    comment.placeholder = t(options.lang, "comment");
    comment.ariaLabel = comment.placeholder;
  }

  /** What the reader had to cut or guess. */
  private showReport({ view, options: { lang } }: Position) {
    const warnings = view.report?.warnings.map((warning) => explainWarning(lang, warning)) ?? [];
    const more = view.report?.moreWarnings ?? 0;
    this.report.hidden = warnings.length === 0;
    if (this.reported === warnings.join()) return;
    this.reported = warnings.join();
    const title = t(lang, "warnings", { count: warnings.length + more });
    if (more > 0) warnings.push(t(lang, "moreWarnings", { count: more }));
    const list = h("ul", { tabindex: 0 }, ...warnings.map((text) => h("li", {}, text)));
    fill(this.report, h("summary", {}, title), list);
  }
}
