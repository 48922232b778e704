// The position editor's controls. It only collects stones: the referee sees them when she is done.
import { fill, h } from "../../../lib/dom";
import type { Lang } from "../../../lib/i18n";
import { keepGame } from "../../../library/open-game";
import { studyText as t } from "../../../locales/text";
import { button, keepingFocus, segments } from "../../../ui/controls";
import { confirmAction, field, select } from "../../../ui/dialog";
import { ruleName } from "../../../ui/errors";
import { ICONS } from "../../../ui/icons";
import { sideName } from "../../../view/names";
import type { Colour } from "../../../view/scene";
import type { Brush, Rule } from "../../../wasm/full";
import type { Controller } from "../controller";
import { ICON, iconButton, nameButton } from "../icons";
import { openEmptyBoard } from "../new-board";
import type { Drafting } from "./drafting";

const SHIFTS = [
  { name: "left", dx: -1, dy: 0 },
  { name: "up", dx: 0, dy: -1 },
  { name: "down", dx: 0, dy: 1 },
  { name: "right", dx: 1, dy: 0 },
] as const;

export class EditorPanel {
  private readonly controls = h("div", { class: "study-section" });
  private readonly ending = h("div", { class: "actions" });
  readonly element = h("section", { class: "study-editor" }, this.controls, this.ending);
  private isFinishing = false;
  /** What it was last drawn for. A button that is drawn anew under the pointer loses its press. */
  private drawn: unknown[] = [];

  constructor(private readonly state: Controller) {}

  show() {
    const { drafting, position } = this.state;
    const { lang, look } = position.options;
    this.element.hidden = !drafting;
    if (!drafting) return;
    const shown = [drafting.view, drafting.brush, lang, look];
    if (shown.every((part, index) => part === this.drawn[index])) return;
    this.drawn = shown;
    const { draft, black, white, isOver } = drafting.view;
    const sides = (["black", "white"] as const).map((colour): [Colour, string] => [
      colour,
      sideName(lang, colour, look),
    ]);
    const brushes: [Brush, string][] = [
      ["alternate", t(lang, "alternate")],
      ...sides,
      ["erase", t(lang, "draw-erase")],
    ];
    const count = t(lang, isOver ? "draftOver" : "draftStones", { black, white });
    const swap = () => drafting.edit({ kind: "swap-colours" });
    keepingFocus(this.element, () => {
      fill(
        this.controls,
        segments("brush", t(lang, "brush"), brushes, drafting.brush, (brush) =>
          drafting.chooseBrush(brush),
        ),
        tools(lang, drafting),
        h("p", { class: "note" }, count),
        segments("turn", t(lang, "toMove"), sides, draft.turn, (turn) =>
          drafting.edit({ kind: "turn", turn }),
        ),
        boardFields(lang, drafting),
        h(
          "div",
          { class: "actions study-actions" },
          named("swap", button(t(lang, "swapColours"), swap)),
          named(
            "clear",
            button(t(lang, "clear"), () => drafting.edit({ kind: "clear" })),
          ),
        ),
        h("p", { class: "note" }, t(lang, draft.again ? "draftAgain" : "draftNew")),
      );
      fill(
        this.ending,
        named(
          "cancel",
          button(t(lang, "cancel"), () => this.cancel(lang, drafting)),
        ),
        named(
          "done",
          button(t(lang, "done"), () => this.finish(drafting), true),
        ),
      );
    });
  }

  private cancel(lang: Lang, drafting: Drafting) {
    const leave = () => this.state.stopDrafting();
    if (drafting.isChanged) confirmAction(lang, t(lang, "discardDraft"), t(lang, "discard"), leave);
    else leave();
  }

  /** The draft is let go only once the game holds it. */
  private async finish(drafting: Drafting) {
    const { state } = this;
    const { site, game } = state;
    if (this.isFinishing) return;
    this.isFinishing = true;
    try {
      const draft = await drafting.settled();
      if (draft.again) {
        await game.edit({ kind: "set-up", draft }).then((view) => state.enter(view));
        state.stopDrafting();
        return;
      }
      const save = await game.query("gameOfDraft", draft);
      // An empty board is kept from its first move, like any other.
      const id = draft.cells.some(Boolean) ? await keepGame(site, save) : undefined;
      state.stopDrafting();
      await (id ? site.open("study", { params: { game: id } }) : openEmptyBoard(site, save));
    } catch (error) {
      site.complain(error);
    } finally {
      this.isFinishing = false;
    }
  }
}

/** The name brings the focus back after a redraw. */
function named(name: string, control: HTMLButtonElement): HTMLButtonElement {
  control.name = name;
  return control;
}

function tools(lang: Lang, drafting: Drafting): HTMLElement {
  const tool = (name: string, path: string, label: string, can: boolean, run: () => void) => {
    const control = named(name, nameButton(iconButton(path, run), label));
    control.ariaDisabled = `${!can}`;
    return control;
  };
  const shifts = SHIFTS.map(({ name, dx, dy }) => {
    const can = drafting.view.shifts.some(([x, y]) => x === dx && y === dy);
    const shift = () => drafting.edit({ kind: "shift", dx, dy });
    return tool(name, ICON[name], t(lang, `shift-${name}`), can, shift);
  });
  return h(
    "div",
    { class: "editor-tools" },
    tool("undo", ICONS.undo, t(lang, "undo"), drafting.canUndo, () => drafting.undo()),
    tool("redo", ICONS.redo, t(lang, "redo"), drafting.canRedo, () => drafting.redo()),
    h("span", { class: "note" }, t(lang, "shift")),
    ...shifts,
  );
}

function boardFields(lang: Lang, drafting: Drafting): HTMLElement {
  const { draft, rules, sides } = drafting.view;
  const now = `${draft.width}×${draft.height}`;
  const sizes = new Set([...sides.map((side) => `${side}×${side}`), now]);
  const size = select(
    "size",
    [...sizes].map((each) => [each, each]),
    now,
  );
  size.disabled = sides.length === 0;
  size.addEventListener("change", () => {
    drafting.edit({ kind: "size", side: Number.parseInt(size.value, 10) });
  });
  const rule = select(
    "rule",
    rules.map((each) => [each, ruleName(lang, each)]),
    draft.rule,
  );
  rule.addEventListener("change", () => drafting.edit({ kind: "rule", rule: rule.value as Rule }));
  return h(
    "div",
    { class: "study-fields" },
    field(t(lang, "size"), size),
    field(t(lang, "rule"), rule),
  );
}
