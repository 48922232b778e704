import { type Job, startJob } from "../engine/client";
import type { SolveResult } from "../engine/results";
import { codeOf, messageOf } from "../lib/errors";
import { playText, coachText as t } from "../locales/text";
import { Attempt } from "../play/attempt/attempt";
import { sideName } from "../view/names";
import type { Colour, Point } from "../view/scene";
import type { Game } from "../wasm/slim";
import type { Mode, Stage } from "./mode";

const CHECK_MS = 8000;

/** `<wuziqi-board mode="puzzle">`: the side to move is to win by force. */
export class PuzzleMode implements Mode {
  private readonly attempt: Attempt;
  private readonly start: string;
  private readonly side: Colour;
  private check?: Job<SolveResult>;
  private checked = false;

  constructor(
    private readonly stage: Stage,
    readonly game: Game,
  ) {
    this.start = game.save();
    this.side = game.status().turn;
    this.attempt = new Attempt(game, "win", {
      changed: () => this.render(),
      moved: (point, colour) => {
        const { result } = game.status();
        stage.emit("move", { move: point ? game.pointName(point.x, point.y) : "pass", colour });
        if (result) stage.emit("end", { result });
      },
      solved: () => stage.emit("solved", { moves: game.moves() }),
    });
    stage.view.onPoint = (pointer) => this.attempt.point(pointer);
  }

  play(point: Point | null) {
    return this.attempt.play(point);
  }

  undo() {
    return this.attempt.undo();
  }

  redo() {
    return false;
  }

  reset() {
    this.attempt.reset();
  }

  render() {
    const { stage, attempt } = this;
    const { options } = stage.view;
    stage.view.show(attempt.scene(options));
    stage.present(attempt.text(options), attempt.actions(options.lang));
  }

  /** Makes sure, for the author's sake, that there is a win to find. */
  async resume() {
    if (this.checked || this.check) return;
    const check = startJob("solve", { save: () => this.start }, { timeMs: CHECK_MS });
    this.check = check;
    const fail = (code: string, message: string) =>
      this.check === check && this.stage.fail(code, message, "moves");
    try {
      const result = await check.result;
      if (!result) return;
      this.checked = true;
      const { lang, look } = this.stage.view.options;
      const side = sideName(lang, this.side, look);
      if (result.verdict === "win") return;
      fail(
        "no-forced-win",
        t(lang, result.verdict === "unknown" ? "noWinFound" : "noWin", { side }),
      );
    } catch (error) {
      const { lang } = this.stage.view.options;
      if (codeOf(error) === "game-over") fail("no-forced-win", t(lang, "alreadyOver"));
      else fail("worker-failed", playText(lang, "engineFailed", { reason: messageOf(error) }));
    }
  }

  pause() {
    this.check?.cancel();
    this.check = undefined;
    this.attempt.pause();
  }
}
