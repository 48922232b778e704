// The Review tab: the graph of the current line, and its errors.
import { fill, h, setText } from "../../../lib/dom";
import type { Lang } from "../../../lib/i18n";
import { reviewText, studyText as t } from "../../../locales/text";
import { ButtonRow } from "../../../ui/buttons";
import { keepingFocus } from "../../../ui/controls";
import { checkbox } from "../../../ui/dialog";
import type { StudyNode } from "../../../wasm/full";
import { currentNode, nameOfPoint, type Position } from "../position";
import type { Tab, TabHost, TabOverlay } from "../tab";
import { moveText, stoneOf } from "../tree";
import { engineDownload, engineFailure } from "../words";
import { KeptGraph, positionsOf } from "./graph";
import { Reviewer } from "./reviewer";

/** What kind of error a move is, and what was better. A file may name a kind that we do not know. */
function errorText(position: Position, { reviewed }: StudyNode): string {
  const { lang } = position.options;
  const slip = reviewed?.slip ?? "";
  const error = reviewText.has(lang, slip) ? reviewText(lang, slip) : t(lang, "grade-bad");
  const better = reviewed?.better;
  return better ? t(lang, "errorAndBetter", { error, move: nameOfPoint(position, better) }) : error;
}

export class ReviewTab implements Tab {
  readonly name = "review";
  readonly element: HTMLElement;
  private readonly reviewer: Reviewer;
  private readonly graph: KeptGraph;
  private readonly status = h("p", { class: "note", role: "status" });
  private readonly progress = h("progress");
  private readonly errors = h("div", { class: "study-errors" });
  private readonly actions = new ButtonRow("study-actions");
  private readonly writing = h("div");
  private position?: Position;
  private isOpen = false;
  /** What the errors and the checkbox were last drawn for. */
  private drawn?: Position;

  constructor(private readonly host: TabHost) {
    this.reviewer = new Reviewer(host, () => this.draw());
    this.graph = new KeptGraph((node) => host.goTo(node));
    this.element = h(
      "section",
      { class: "study-section" },
      this.graph.element,
      this.status,
      this.progress,
      this.errors,
      this.actions.element,
      this.writing,
    );
  }

  label(lang: Lang): string {
    return t(lang, "reviewTab");
  }

  show(position: Position, isOpen: boolean) {
    this.position = position;
    this.isOpen = isOpen;
    this.draw();
  }

  overlay(): TabOverlay {
    const { position } = this;
    const node = position && this.isOpen ? currentNode(position.view) : undefined;
    const better = node?.reviewed?.better;
    if (!node || !better || !("colour" in node.step)) return {};
    return { plain: true, stones: [{ ...better, colour: node.step.colour, text: "!" }] };
  }

  stop() {
    this.position = undefined;
    this.reviewer.stop();
  }

  private draw() {
    const { position, reviewer } = this;
    if (!position || !this.isOpen) return;
    const { view, options } = position;
    const { lang } = options;
    const { run, failure } = reviewer;
    const nodes = positionsOf(view);
    const isUnderWayHere = run?.way === view.endWay;
    this.graph.show(position, isUnderWayHere ? (run.soFar?.chances ?? []) : undefined);
    this.progress.hidden = !run;
    this.progress.value = run?.soFar?.progress ?? 0;
    this.progress.ariaLabel = t(lang, "reviewing");
    this.errors.hidden = isUnderWayHere;
    setText(this.status, failure ? engineFailure(lang, failure) : this.statusText(lang, nodes));
    this.status.classList.toggle("bad", Boolean(failure));

    const starting = (deep: boolean) => ({
      label: t(lang, deep ? "deepPass" : "quickReview"),
      run: () => reviewer.start(deep),
      disabled: nodes.length < 2,
    });
    const cancel = () => {
      reviewer.stop();
      this.draw();
    };
    const stop = { label: t(lang, "stop"), run: cancel };
    this.actions.show(run ? [stop] : [starting(false), starting(true)]);
    if (this.drawn !== position) keepingFocus(this.element, () => this.drawErrors(position, nodes));
  }

  private statusText(lang: Lang, nodes: StudyNode[]): string {
    if (this.reviewer.run) return engineDownload(lang) ?? t(lang, "reviewing");
    if (nodes.length < 2) return t(lang, "nothingToReview");
    const reviewed = nodes.filter((node) => node.reviewed);
    const count = reviewed.filter((node) => node.reviewed?.slip).length;
    if (reviewed.length < 2) return t(lang, "reviewHint");
    if (reviewed.length < nodes.length) return t(lang, "partlyReviewed");
    return count > 0 ? t(lang, "errorsFound", { count }) : t(lang, "noErrors");
  }

  private drawErrors(position: Position, nodes: StudyNode[]) {
    const { reviewer } = this;
    this.drawn = position;
    const row = (node: StudyNode) =>
      h(
        "button",
        {
          type: "button",
          class: "node",
          name: `error-${node.id}`,
          "aria-current": node.id === position.view.node && "step",
          onclick: () => this.host.goTo(node.id),
        },
        stoneOf(node),
        ...moveText(position, node),
        h("small", {}, errorText(position, node)),
      );
    fill(this.errors, ...nodes.filter((node) => node.reviewed?.slip).map(row));
    const choose = (writesLines: boolean) => {
      reviewer.writesLines = writesLines;
    };
    const label = t(position.options.lang, "writeLines");
    fill(this.writing, checkbox("write-lines", label, reviewer.writesLines, choose));
  }
}
