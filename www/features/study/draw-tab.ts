// The author's tools: marks, labels, arrows, the crop and the numbering.
import { fill, h, setText } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { studyText as t } from "../../locales/text";
import { ButtonRow } from "../../ui/buttons";
import { icon } from "../../ui/icons";
import { type Point, samePoint } from "../../view/scene";
import type { MarkEdit } from "../../wasm/full";
import { ICON } from "./icons";
import { currentNode, type Position } from "./position";
import type { Tab, TabHost, TabOverlay } from "./tab";

const TOOLS = [
  "stone",
  "letter",
  "number",
  "label",
  "arrow",
  "crop",
  "triangle",
  "square",
  "circle",
  "cross",
  "erase",
] as const;
type Tool = (typeof TOOLS)[number];

/** A longer label would run over its neighbours. */
const LONGEST_LABEL = 8;

export class DrawTab implements Tab {
  readonly name = "draw";
  private readonly buttons = TOOLS.map((name) =>
    h("button", { type: "button", name, onclick: () => this.choose(name) }),
  );
  private readonly tools = h("div", { class: "draw-tools", role: "group" }, ...this.buttons);
  private readonly hint = h("p", { class: "note", role: "status" });
  private readonly text = h("input", {
    name: "label",
    autocomplete: "off",
    maxlength: LONGEST_LABEL,
  });
  private readonly figure = new ButtonRow("study-actions");
  private readonly setUp = new ButtonRow("study-actions");
  private readonly headings = [h("h2"), h("h2")] as const;
  readonly element = h(
    "section",
    { class: "study-section" },
    this.tools,
    this.text,
    this.hint,
    this.headings[0],
    this.figure.element,
    this.headings[1],
    this.setUp.element,
  );

  private position?: Position;
  private isOpen = false;
  private tool: Tool = "letter";
  /** The first of the two points that an arrow or a crop needs. */
  private from?: Point;

  constructor(private readonly host: TabHost) {}

  label(lang: Lang): string {
    return t(lang, "drawTab");
  }

  show(position: Position, isOpen: boolean) {
    if (position.view.position !== this.position?.view.position || !isOpen) this.from = undefined;
    this.position = position;
    this.isOpen = isOpen;
    if (isOpen) this.draw(position);
  }

  overlay(): TabOverlay {
    const { position, from, tool } = this;
    if (!position || !this.isOpen) return {};
    const label = t(position.options.lang, "firstPoint");
    return {
      plain: true,
      pointing: tool !== "stone",
      crop: tool === "crop" ? null : undefined,
      marks: from && [{ ...from, shape: "ring", tone: "accent", label }],
    };
  }

  pick(point: Point): boolean {
    const { tool, from } = this;
    if (tool === "stone") return false;
    if (tool === "label") this.putLabel(point);
    else if (tool !== "arrow" && tool !== "crop") this.mark({ kind: "put", tool, point });
    else if (!from || samePoint(from, point)) this.choose(tool, from ? undefined : point);
    else {
      this.mark({ kind: tool, from, to: point });
      // The crop tool shows the whole board, and she wants to see what she has cropped.
      this.choose(tool === "crop" ? "letter" : tool);
    }
    return true;
  }

  escape() {
    this.from = undefined;
  }

  private putLabel(point: Point) {
    const text = this.text.value.trim();
    const isLabelled = this.position?.view.markup.labels.some((label) =>
      samePoint(label.point, point),
    );
    if (text || isLabelled) this.mark({ kind: "label", point, text });
    // After the click has taken the focus.
    else setTimeout(() => this.text.focus());
  }

  private mark(mark: MarkEdit) {
    this.host.edit({ kind: "mark", mark });
  }

  private choose(tool: Tool, from?: Point) {
    this.tool = tool;
    this.from = from;
    if (this.position) this.draw(this.position);
    if (tool === "label") this.text.focus({ preventScroll: true });
    this.host.redraw();
  }

  private draw(position: Position) {
    const { lang } = position.options;
    const { tool, from } = this;
    this.tools.ariaLabel = t(lang, "drawTools");
    for (const [index, name] of TOOLS.entries()) {
      const button = this.buttons[index] as HTMLButtonElement;
      const text = t(lang, `draw-${name}`);
      if (button.textContent !== text) fill(button, icon(ICON[name]), h("span", {}, text));
      button.ariaPressed = `${name === tool}`;
    }
    this.text.hidden = tool !== "label";
    this.text.placeholder = t(lang, "labelText");
    this.text.ariaLabel = this.text.placeholder;
    const hasOwnHint = tool === "stone" || tool === "label" || tool === "erase";
    if (tool === "arrow" || tool === "crop") {
      setText(this.hint, t(lang, `hint-${tool}-${from ? "to" : "from"}`));
    } else setText(this.hint, t(lang, hasOwnHint ? `hint-${tool}` : "hint-mark"));
    setText(this.headings[0], t(lang, "figure"));
    setText(this.headings[1], t(lang, "position"));
    this.drawActions(position);
  }

  private drawActions({ view, game, options: { lang } }: Position) {
    const { shapes, labels, arrows, crop, numbering } = view.markup;
    const hasMarks = shapes.length + labels.length + arrows.length > 0;
    const node = currentNode(view);
    const first = game.status().moves + (node && "colour" in node.step ? 0 : 1);
    const marking = (mark: MarkEdit) => () => this.mark(mark);
    const fit = () => {
      this.mark({ kind: "fit-crop" });
      if (this.tool === "crop") this.choose("letter");
    };
    this.figure.show([
      { label: t(lang, "fitCrop"), run: fit, disabled: !hasMarks && !game.cells().some(Boolean) },
      { label: t(lang, "uncrop"), run: marking({ kind: "uncrop" }), disabled: !crop },
      {
        label: t(lang, "numberFrom", { number: first }),
        run: marking({ kind: "number-from-here", starts: true }),
        disabled: numbering?.from === first,
      },
      {
        label: t(lang, "usualNumbers"),
        run: marking({ kind: "number-from-here", starts: false }),
        disabled: !numbering,
      },
      { label: t(lang, "clearMarks"), run: marking({ kind: "clear" }), disabled: !hasMarks },
    ]);
    this.setUp.show([
      view.hasSetUp && { label: t(lang, "editAgain"), run: () => this.host.setUp(true) },
      { label: t(lang, "editPosition"), run: () => this.host.setUp(false) },
    ]);
  }
}
