// The study board: one game's tree, with analysis. The tree itself stays in the worker.

import { fill, h, setText } from "../../lib/dom";
import { type Ask, connect } from "../../library/client";
import { factsOfGame, nameOfGame } from "../../library/describe";
import type { Service } from "../../library/worker/service";
import type { Source, View } from "../../library/worker/types";
import { playText, studyText as t } from "../../locales/text";
import type { PlayHost } from "../../play/host";
import type { Remark } from "../../play/match";
import { refusalRemark, resultText } from "../../play/status";
import { ButtonRow } from "../../ui/buttons";
import { assumptions, keepingFocus, segments } from "../../ui/controls";
import type { Screen, ScreenHandle } from "../../ui/host";
import { explainRecord, explainWarning } from "../../ui/record-errors";
import { BoardView } from "../../view/board-view";
import type { Point } from "../../view/scene";
import { mergeOverlays, sceneOf } from "../../view/scene-of";
import { Game } from "../../wasm/slim";
import { Analysis } from "./analysis";
import { Editor } from "./editor";
import { recordMarks } from "./marks";
import { MoveList } from "./move-list";
import { awaitsChoice, nameOfPoint, type Position, sideToMove } from "./position";
import { bindStepping } from "./stepping";
import { choiceActions, stepActions, toolActions } from "./toolbar";

type ViewMethod = {
  [Method in keyof Service]: Awaited<ReturnType<Service[Method]>> extends View ? Method : never;
}[keyof Service];

/** Asks the worker to move or edit, and shows the view that it answers with. */
export type Command = <Method extends ViewMethod>(
  method: Method,
  ...args: Parameters<Service[Method]>
) => void;

class StudyBoard implements ScreenHandle {
  private readonly command: Command = async (method, ...args) => {
    const asked = ++this.asked;
    try {
      const view = (await this.ask(method, ...args)) as View;
      // A view that a later one is about to replace is not worth drawing.
      if (asked === this.asked) this.show(view);
    } catch (error) {
      if (asked !== this.asked) return;
      this.host.notify(explainRecord(this.host.lang, error));
      this.showReport(true);
    }
  };

  private readonly board = new BoardView();
  private readonly status = h("p", { class: "study-status", role: "status" });
  private readonly steps = new ButtonRow();
  private readonly choices = new ButtonRow();
  private readonly tools = new ButtonRow();
  private readonly name = h("h2");
  private readonly facts = h("p", { class: "note" });
  private readonly report = h("div", { class: "stack report" });
  private readonly tabs = h("div", { class: "study-tabs" });
  private readonly keys = h("p", { class: "note keys" });
  private readonly moves = new MoveList(this.command);
  private readonly analysis = new Analysis({
    play: (move) => (move ? this.pick(move) : this.command("pass")),
    redraw: () => this.drawBoard(),
  });
  private readonly controls = h(
    "div",
    { class: "study-controls" },
    this.status,
    this.steps.element,
    this.choices.element,
  );
  private readonly sections = h(
    "div",
    { class: "stack" },
    this.tabs,
    h("div", { class: "study-title" }, this.name, this.facts),
    this.report,
    this.analysis.element,
    this.moves.element,
    this.tools.element,
    this.keys,
  );
  private readonly panel = h("div", { class: "study-panel" }, this.sections);
  private readonly unbind = bindStepping(this.board.element, this.command, () => !this.editor);

  private position: Position;
  private editor?: Editor;
  private remark?: Remark;
  private asked = 0;
  /** What the report was last drawn for. */
  private reported = "";

  constructor(
    root: HTMLElement,
    private readonly host: PlayHost,
    private readonly ask: Ask,
    private readonly source: Source,
    view: View,
  ) {
    this.steps.element.classList.add("steps");
    this.tools.element.classList.add("tools");
    this.board.onPick = (point) => this.pick(point);
    fill(root, h("div", { class: "study" }, this.board.element, this.controls, this.panel));
    this.position = this.positionOf(view);
    this.update();
  }

  update() {
    const { host, editor, command } = this;
    const { view, game } = this.position;
    const options = host.viewOptions(game.options());
    const position = { view, game, options };
    this.position = position;
    this.board.configure(options);
    this.controls.hidden = Boolean(editor);
    if (editor) editor.show(options);
    else {
      setText(this.status, this.statusText());
      this.status.classList.toggle("bad", this.remark?.tone === "bad");
      setText(this.name, nameOfGame(host.lang, view.summary));
      setText(this.facts, factsOfGame(host.lang, view.summary));
      setText(this.keys, t(host.lang, "keys"));
      this.showReport();
      const tools = { host, ask: this.ask, command, edit: () => this.edit() };
      this.steps.show(stepActions(position, tools));
      this.choices.show(choiceActions(position, command));
      this.tools.show(toolActions(position, tools));
      this.showTabs();
      this.analysis.show(position);
      this.moves.show(position);
    }
    this.drawBoard();
  }

  dispose() {
    // Answers still on their way are dropped.
    this.asked++;
    this.unbind();
    this.analysis.stop();
    this.board.dispose();
    this.position.game.free();
  }

  private positionOf(view: View): Position {
    const game = Game.load(view.position);
    const { entry } = this.source;
    this.host.remember({ data: { doc: view.doc, entry, save: view.position } satisfies Source });
    return { view, game, options: this.host.viewOptions(game.options()) };
  }

  private show(view: View) {
    const before = this.position;
    this.position = this.positionOf(view);
    this.remark = undefined;
    const stones = ({ game }: Position) => game.status().moves;
    if (stones(this.position) === stones(before) + 1) this.host.stoneSound();
    before.game.free();
    this.update();
  }

  private pick(point: Point) {
    if (this.editor) return this.editor.pick(point);
    const { game, view } = this.position;
    const known = view.next.some((node) => node.point?.x === point.x && node.point.y === point.y);
    const verdict = game.check(point.x, point.y);
    if (known || verdict === "played") return this.command("click", point.x, point.y);
    this.remark = refusalRemark({ game }, verdict, point);
    this.update();
  }

  private edit() {
    const leave = () => {
      this.editor = undefined;
      fill(this.panel, this.sections);
      this.update();
      this.board.focus();
    };
    this.analysis.stop();
    this.editor = new Editor(this.position.game, {
      redraw: () => this.update(),
      cancel: leave,
      done: (options, cells, turn) => {
        leave();
        this.command("openPosition", options, cells, turn);
      },
    });
    fill(this.panel, this.editor.element);
    this.update();
    this.board.focus();
  }

  private drawBoard() {
    if (this.editor) return this.board.show(this.editor.scene());
    const { position } = this;
    const analysis = this.analysis.overlay();
    const marks = analysis.alone ? [] : recordMarks(position);
    const scene = sceneOf(position.game, mergeOverlays({ marks }, analysis, this.remark?.overlay));
    // A line's numbers start from 1, and would be confused with the game's.
    this.board.show(analysis.alone ? { ...scene, numbers: [] } : scene);
  }

  private statusText(): string {
    const { position, remark } = this;
    const { game, options } = position;
    const { lang } = options;
    if (remark) return remark.text(options);
    const { moves } = game.status();
    const move = nameOfPoint(position, game.details().last);
    const where = moves ? t(lang, "atMove", { number: moves, move }) : t(lang, "atStart");
    const turn = awaitsChoice(position)
      ? t(lang, "toChoose")
      : playText(lang, "toMove", { side: sideToMove(position) });
    return `${where} · ${resultText({ game }, options) || turn}`;
  }

  /** A phone has room for one part of the panel at a time. The style sheet hides the others. */
  private showTabs() {
    const { lang } = this.host;
    if (this.tabs.lang === lang) return;
    this.tabs.lang = lang;
    const choose = (tab: string) => {
      this.sections.dataset.tab = tab;
      this.moves.show(this.position);
    };
    const tabs = (["moves", "analysisTab", "toolsTab"] as const).map((tab): [string, string] => [
      tab,
      t(lang, tab),
    ]);
    this.sections.dataset.tab ??= "moves";
    fill(this.tabs, segments("tab", t(lang, "view"), tabs, this.sections.dataset.tab, choose));
  }

  /** What the reader assumed and cut. It is not redrawn needlessly, which would close a menu. */
  private showReport(force = false) {
    const { lang } = this.host;
    const { doc, report, canReread, summary } = this.position.view;
    const key = `${doc} ${canReread} ${lang}`;
    if (key === this.reported && !force) return;
    this.reported = key;
    const warnings = report?.warnings.map((warning) => explainWarning(lang, warning)) ?? [];
    if (report?.moreWarnings)
      warnings.push(t(lang, "moreWarnings", { count: report.moreWarnings }));
    const items = warnings.map((text) => h("li", {}, text));
    const assumed = canReread && report ? report.assumed : [];
    keepingFocus(this.report, () =>
      fill(
        this.report,
        items.length > 0 &&
          h(
            "div",
            { role: "alert" },
            h("ul", { class: "problem", tabindex: items.length > 2 && 0 }, ...items),
          ),
        assumptions(lang, assumed, summary, (options) => this.command("reread", options)),
      ),
    );
  }
}

export const studyScreen: Screen<PlayHost> = async (root, host, { data, save, black, white }) => {
  const ask = connect(host);
  const source = (data as Source | undefined) ?? {
    save: save ?? host.match.game.save(),
    black,
    white,
  };
  try {
    const view = await ask("open", source);
    // If the user has left meanwhile, the board would remember itself over the next screen.
    if (root.isConnected) return new StudyBoard(root, host, ask, source, view);
  } catch (error) {
    fill(root, h("p", { class: "waiting", role: "alert" }, explainRecord(host.lang, error)));
  }
  return { update() {}, dispose() {} };
};
