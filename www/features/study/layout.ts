// The study board's parts, drawn as a function of the controller. The style sheet places them.
import { fill, h, setText } from "../../lib/dom";
import { studyText as t } from "../../locales/text";
import { choiceLabel } from "../../play/actions";
import { stepActions } from "../../play/stepping";
import { ButtonRow } from "../../ui/buttons";
import { BoardView } from "../../view/board-view";
import { commandsOf } from "./commands";
import type { Controller } from "./controller";
import { EditorPanel } from "./editor/panel";
import { MovesPane } from "./moves-pane";
import { boardScene } from "./scene";
import { MOVES_TAB } from "./tab";
import { Toolbar } from "./toolbar";
import { statusText } from "./words";

/** In characters. A longer status is set smaller, since its place does not grow. */
const LONG_STATUS = 72;

export class Layout {
  readonly element: HTMLElement;
  readonly board = new BoardView();
  private readonly status = h("p", { class: "study-status", role: "status" });
  private readonly choices = new ButtonRow("study-choices");
  private readonly steps = new ButtonRow("study-steps");
  private readonly play = new ButtonRow("study-play");
  private readonly toolbar = new Toolbar();
  private readonly tabBar = h("div", { class: "study-tabs", role: "group" });
  private readonly panel = h("div", { class: "study-panel" });
  private readonly moves: MovesPane;
  private readonly editor: EditorPanel;

  constructor(private readonly state: Controller) {
    this.moves = new MovesPane(state, () => commandsOf(state).details.run());
    this.editor = new EditorPanel(state);
    this.board.onPick = (point) => state.pick(point);
    const tabButton = (name: string) =>
      h("button", { type: "button", name, onclick: () => state.chooseTab(name) });
    fill(this.tabBar, ...[MOVES_TAB, ...state.tabs.map(({ name }) => name)].map(tabButton));
    fill(this.panel, ...state.tabs.map(({ element }) => element));
    this.element = h(
      "div",
      { class: "study", tabindex: -1 },
      this.board.element,
      h("div", { class: "study-line" }, this.status),
      this.choices.element,
      h("div", { class: "study-bar" }, this.steps.element, this.toolbar.element, this.play.element),
      this.tabBar,
      this.moves.element,
      this.panel,
      this.editor.element,
    );
  }

  show() {
    const { state } = this;
    const { position, drafting, openTab } = state;
    const { lang } = position.options;
    this.element.dataset.tab = openTab;
    this.element.classList.toggle("wide", state.isWide);
    this.element.classList.toggle("editing", Boolean(drafting));
    this.editor.show();
    if (!drafting) {
      const commands = commandsOf(state);
      this.toolbar.show(lang, commands);
      this.play.show([{ ...commands.playFromHere, primary: true }]);
      // Never disabled: losing the focus at the end of the line would strand a keyboard.
      const step = (by: number) => state.step(by);
      this.steps.show(stepActions(lang, { canStepBack: true, canStepOn: true, step }));
      this.showTabs();
      this.moves.show();
    }
    this.showBoard();
  }

  showBoard() {
    const { state } = this;
    const { position, remark, replacing, drafting } = state;
    const { game, options } = position;
    this.board.configure(drafting ? state.site.viewOptions(drafting.board) : options);
    this.board.show(boardScene(state));

    const taken = state.tab?.takeOver?.();
    const asking = replacing && t(options.lang, "pickReplacement", { number: game.status().moves });
    const text = taken?.status || remark?.text(options) || asking || statusText(position);
    setText(this.status, text);
    this.status.classList.toggle("long", text.length > LONG_STATUS);
    this.status.classList.toggle("bad", !taken && remark?.tone === "bad");
    const choices = taken || replacing ? [] : (game.opening()?.options ?? []);
    this.choices.show([
      ...choices.map((choice) => ({
        label: choiceLabel(choice, options),
        run: () => state.edit({ kind: "choose", choice }),
      })),
      replacing && { label: t(options.lang, "cancel"), run: () => state.toggleReplacing() },
    ]);
  }

  dispose() {
    this.board.dispose();
    this.moves.dispose();
  }

  private showTabs() {
    const { position, tabs, openTab } = this.state;
    const { lang } = position.options;
    this.tabBar.ariaLabel = t(lang, "view");
    for (const button of this.tabBar.querySelectorAll("button")) {
      const tab = tabs.find(({ name }) => name === button.name);
      setText(button, tab ? tab.label(lang) : t(lang, "moves"));
      button.ariaPressed = `${button.name === openTab}`;
    }
    for (const tab of tabs) {
      tab.element.hidden = tab.name !== openTab;
      tab.show(position, tab.name === openTab);
    }
  }
}
