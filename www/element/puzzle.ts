import { type Job, type JobResult, startJob } from "../engine/client";
import { playText, lessonText as t } from "../locales/text";
import { Attempt } from "../play/attempt/attempt";
import { failureOf } from "../play/computer";
import type { Action } from "../ui/buttons";
import { sideName } from "../view/names";
import type { Point } from "../view/scene";
import type { Game } from "../wasm/play";
import { commentingExaminer, treeExaminer } from "./authors-examiner";
import { uncropIfHidden, withoutMarks } from "./markup";
import type { EmbedStage } from "./mode";
import type { Posed } from "./read-games";

const CHECK_MS = 8000;

export interface PuzzleListener {
  changed(): void;
  solved(): void;
  /** It is no puzzle, or cannot be judged. */
  failed(code: string, message: string): void;
}

/** One embedded puzzle: to win by force, to defend, or to follow the author's tree. */
export class Puzzle {
  /** The game in which the reader plays. */
  readonly game: Game;
  readonly attempt: Attempt;
  private check?: Job<JobResult<"solve">>;
  private isChecked: boolean;

  constructor(
    private readonly stage: EmbedStage,
    private readonly posed: Posed,
    private readonly listener: PuzzleListener,
  ) {
    const { game: puzzle, goal = "win" } = posed;
    const game = puzzle.lineOnly();
    this.game = game;
    this.isChecked = goal !== "win";
    const examiner = (goal === "tree" ? treeExaminer : commentingExaminer)(puzzle, game);
    const moved = (point: Point | null, colour: string) => {
      const { result } = game.status();
      stage.emit("move", { move: point ? game.pointName(point.x, point.y) : "pass", colour });
      if (result) stage.emit("end", { result });
    };
    const { changed, solved } = listener;
    const asked = goal === "tree" ? "improve" : goal;
    this.attempt = new Attempt(game, asked, { changed, solved, moved }, { examiner });
  }

  /** `onward` is one more button, once it is solved. */
  render(onward?: Action) {
    const { stage, attempt, game } = this;
    const { options } = stage.view;
    const start = this.posed.game.lesson();
    // Her marks on a move may give away whether it is right, so they wait for the ruling.
    const reached = attempt.state === "judging" ? undefined : this.posed.game.after(game);
    const markup = reached?.lesson().markup ?? withoutMarks(start.markup);
    reached?.free();
    const scene = { ...attempt.scene(options), markup };
    stage.show(uncropIfHidden(scene, this.posed.game.status().moves));

    const isAtStart = attempt.isAtRest && attempt.state === "open";
    const status = attempt.text(options);
    const lines = isAtStart ? [start.title, status, start.comment] : [status];
    const actions = [...attempt.actions(options.lang), attempt.state === "solved" && onward];
    stage.present(lines.filter(Boolean).join("\n"), actions);
  }

  /** Makes sure, for the author's sake, that there is something to find. */
  async resume() {
    const { game: puzzle, goal } = this.posed;
    const { lang, look } = this.stage.view.options;
    const fail = (message: string) => this.listener.failed("no-forced-win", message);
    // As with the solver's verdict, this comes after `ready`.
    if (puzzle.status().result) return void setTimeout(() => fail(t(lang, "alreadyOver")));
    if (goal === "tree" && puzzle.treeAnswer().length === 0) {
      return void setTimeout(() => fail(t(lang, "noAnswer")));
    }
    if (this.isChecked || this.check) return;
    const check = startJob("solve", puzzle, { timeMs: CHECK_MS });
    this.check = check;
    try {
      const result = await check.result;
      if (!result || this.check !== check) return;
      this.isChecked = true;
      const side = sideName(lang, puzzle.status().turn, look);
      if (result.verdict === "win") return;
      fail(t(lang, result.verdict === "unknown" ? "noWinFound" : "noWin", { side }));
    } catch (error) {
      if (this.check === check)
        this.listener.failed("worker-failed", playText(lang, `engine-${failureOf(error)}`));
    }
  }

  pause() {
    this.check?.cancel();
    this.check = undefined;
    this.attempt.pause();
  }
}
