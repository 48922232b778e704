import { playText, embedText as t } from "../locales/text";
import type { Remark } from "../play/match";
import { nameOf, refusalRemark, resultText } from "../play/status";
import { sideName } from "../view/names";
import type { Point } from "../view/scene";
import { sceneOf } from "../view/scene-of";
import type { Game } from "../wasm/slim";
import type { Mode, Stage } from "./mode";

/** Steps through a record. The reader's own moves go on a copy, which leaves the record whole. */
export class ReplayMode implements Mode {
  private trial?: Game;
  private remark?: Remark;

  constructor(
    private readonly stage: Stage,
    private readonly record: Game,
  ) {}

  get game() {
    return this.trial ?? this.record;
  }

  play(point: Point | null) {
    const game = this.trial ?? this.record.copy();
    const colour = game.status().turn;
    const result = point ? game.click(point.x, point.y) : game.pass();
    if (result !== "played") {
      if (game !== this.trial) game.free();
      this.remark = refusalRemark(this, result, point);
      this.render();
      return result;
    }
    this.trial = game;
    this.moved();
    const outcome = game.status().result;
    this.stage.emit("move", { move: point ? game.pointName(point.x, point.y) : "pass", colour });
    if (outcome) this.stage.emit("end", { result: outcome });
    return result;
  }

  undo() {
    const moved = this.game.undo();
    if (this.trial?.details().step === this.record.details().step) this.leaveTrial();
    this.moved();
    return moved;
  }

  redo() {
    const moved = this.game.redo();
    this.moved();
    return moved;
  }

  reset() {
    this.seek(0);
  }

  key(key: string) {
    if (key === "ArrowLeft" || key === "PageUp") this.undo();
    else if (key === "ArrowRight" || key === "PageDown") this.redo();
    else return false;
    return true;
  }

  render() {
    const { game, stage } = this;
    const { options } = stage.view;
    const { lang, look } = options;
    const { canUndo, canRedo, comment } = game.details();
    const { turn, moves } = game.status();
    stage.view.show(sceneOf(game, this.remark?.overlay));

    const result = resultText({ game }, options);
    const parts = this.trial
      ? [
          t(lang, "trying"),
          result || playText(lang, "toMove", { side: sideName(lang, turn, look) }),
        ]
      : [t(lang, "position", { step: moves, steps: this.length() }), result, comment];
    const step = (key: "start" | "previous" | "next" | "end", symbol: string, run: () => void) => {
      const disabled = key === "start" || key === "previous" ? !canUndo : !canRedo;
      return { label: t(lang, key), symbol, run, disabled };
    };
    const back = () => this.seek(this.record.details().step);
    stage.present(
      this.remark?.text(options) ?? parts.filter(Boolean).join(" · "),
      this.trial
        ? [
            { label: playText(lang, "undo"), run: () => this.undo() },
            { label: t(lang, "backToGame"), run: back, primary: true },
          ]
        : [
            step("start", "«", () => this.seek(0)),
            step("previous", "‹", () => this.undo()),
            step("next", "›", () => this.redo()),
            step("end", "»", () => this.seek(Infinity)),
          ],
    );
  }

  /** In moves: a record's steps also count its choices and bare comments. */
  private length(): number {
    const { step, steps } = this.record.details();
    this.record.seek(steps);
    const { moves } = this.record.status();
    this.record.seek(step);
    return moves;
  }

  private seek(step: number) {
    this.leaveTrial();
    this.record.seek(step);
    this.moved();
  }

  private leaveTrial() {
    this.trial?.free();
    this.trial = undefined;
  }

  private moved() {
    this.remark = undefined;
    this.render();
    const { options } = this.stage.view;
    const { last } = this.game.details();
    this.stage.announce(last ? nameOf(last, this.game, options) : "");
  }
}
