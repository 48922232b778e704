// Drilling a repertoire from the position on the board. The library itself is never changed.
import { type Child, h } from "../../lib/dom";
import { connect } from "../../library/client";
import { explorerText as t } from "../../locales/text";
import { button } from "../../ui/controls";
import { sideName } from "../../view/names";
import type { Colour, Mark, Point } from "../../view/scene";
import type { DrillStep, DrillView } from "../../wasm/full";
import { Game } from "../../wasm/play";
import { keyOf, nameOfPoint, type Position } from "../study/position";
import type { TabHost } from "../study/tab";
import type { BookPane } from "./book-pane";
import { missedLines } from "./missed-lines";
import { note } from "./parts";

const SIDES = ["black", "white"] as const;

interface Running {
  /** The save of the position that it starts from. */
  start: string;
  missed: ReturnType<typeof missedLines>;
  shown?: { view: DrillView; game: Game };
}

export class DrillPane {
  private running?: Running;

  constructor(
    private readonly host: TabHost,
    private readonly books: BookPane,
    private readonly changed: () => void,
  ) {}

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  stop() {
    this.running?.shown?.game.free();
    this.running = undefined;
  }

  answer(point: Point) {
    this.step({ kind: "answer", point });
  }

  takeOver(position: Position): { game: Game; status: string } | undefined {
    const shown = this.running?.shown;
    if (!shown) return undefined;
    const { state, expected, isRepeat } = shown.view;
    const moves = expected.map((point) => nameOfPoint(position, point)).join(", ");
    const key = state === "your-move" && isRepeat ? "again" : state;
    return { game: shown.game, status: t(position.options.lang, `drill-${key}`, { moves }) };
  }

  marks({ options: { lang } }: Position): Mark[] {
    const { wrong, expected = [] } = this.running?.shown?.view ?? {};
    const label = t(lang, "knownMove");
    const marks = expected.map((point): Mark => ({ ...point, shape: "ring", tone: "good", label }));
    if (wrong) marks.push({ ...wrong, shape: "cross", tone: "bad", label: t(lang, "wrongMove") });
    return marks;
  }

  render(position: Position): Child[] {
    const { lang, look } = position.options;
    const view = this.running?.shown?.view;
    if (!view) {
      const starts = SIDES.map((side) => {
        const label = t(lang, "drillAs", { side: sideName(lang, side, look) });
        const start = button(label, () => this.start(position, side));
        start.disabled = this.books.isIndexing || this.isRunning;
        return start;
      });
      return [note(t(lang, "drillAbout")), h("div", { class: "actions study-actions" }, ...starts)];
    }
    const goesOn = view.state === "line-learnt" || view.state === "line-missed";
    const next =
      goesOn && button(t(lang, "nextLine"), () => this.step({ kind: "next-line" }), true);
    const end = button(t(lang, "endDrill"), () => {
      this.stop();
      this.changed();
    });
    return [
      h("div", { class: "actions study-actions" }, next, end),
      note(t(lang, "drillCount", { learnt: view.cleanLines, missed: view.missed.length })),
      ...view.comments.map((comment) => h("p", { class: "explorer-comment" }, comment)),
    ];
  }

  private start(position: Position, side: Colour) {
    const missed = missedLines(this.books.source || this.host.game.id, side, keyOf(position));
    this.running = { start: position.view.position, missed };
    this.step({ kind: "start", side, missed: missed.read() });
  }

  private async step(step: DrillStep) {
    const { running, host } = this;
    if (!running) return;
    const view = await connect(host.site)("drill", this.books.book, running.start, step).catch(
      (error) => host.site.complain(error),
    );
    if (running !== this.running) return;
    if (view) this.show(running, view);
    else this.stop();
    this.changed();
  }

  private show(running: Running, view: DrillView) {
    const before = running.shown;
    running.shown = { view, game: Game.load(view.save) };
    running.missed.write(view.missed);
    if (view.save !== before?.view.save) this.host.site.stoneSound();
    before?.game.free();
  }
}
