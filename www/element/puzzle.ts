// One embedded puzzle: to win by force, to defend, or to follow the author's tree.
import { signal } from "@preact/signals";
import { type Job, startJob } from "../engine/client";
import { wordsIn } from "../locales/text";
import { Attempt } from "../play/attempt/attempt";
import { failureText } from "../play/attempt/engine-words";
import type { Action } from "../ui/button";
import { sideName } from "../view/names";
import { isInside, type Point, pointsWhere, type Scene, shownPart } from "../view/scene";
import type { AttemptEvent, Flaw, Standing } from "../wasm/full";
import type { EmbedStage } from "./mode";
import type { Posed } from "./read-games";

const t = wordsIn("lesson");

export interface PuzzleListener {
  /** The attempt has come to this standing, and perhaps to its end. */
  progressed(standing: Standing, isFinished: boolean): void;
  /** It is no puzzle, or cannot be judged. */
  failed(code: string, message: string): void;
}

/** Shows the whole board if a move, a mark or the answer lies outside the author's crop. */
function uncropped(scene: Scene, needed: Point[]): Scene {
  const shown = shownPart(scene);
  const isHidden = (point: Point) => !isInside(shown, point);
  const { stones = [], marks = [] } = scene.overlay ?? {};
  return [...needed, ...stones, ...marks].some(isHidden) ? { ...scene, crop: null } : scene;
}

export class Puzzle {
  readonly attempt: Attempt;
  /** As far as it is known. */
  private readonly answer = signal<Point[]>([]);
  private check?: Job<unknown>;
  private isChecked = false;

  constructor(
    private readonly stage: EmbedStage,
    private readonly posed: Posed,
    standing: Standing,
    private readonly listener: PuzzleListener,
  ) {
    const { game, goal = "win" } = posed;
    if (goal === "tree") this.answer.value = game.treeAnswer();
    this.attempt = new Attempt(game, { goal, standing }, (event) => this.take(event));
  }

  /** `onward` is one more button, once it is solved. */
  render(onward?: Action) {
    const { stage, attempt, posed } = this;
    const { options } = stage.view;
    const { scene, text } = attempt.present(options);
    const start = posed.game.lesson();
    // The author's marks on a move may give away whether it is right, so they wait for the ruling.
    const reached = attempt.view.state === "judging" ? undefined : posed.game.after(attempt.game);
    const markup = reached?.lesson().markup ?? {
      ...start.markup,
      shapes: [],
      labels: [],
      arrows: [],
    };
    reached?.free();
    const { moves } = posed.game.status();
    const played = pointsWhere(scene.numbers, scene.width, (number) => number > moves);
    stage.show(uncropped({ ...scene, markup }, [...played, ...this.answer.value]));

    const lines = attempt.isAtStart ? [start.title, text, start.comment] : [text];
    const actions = [...attempt.actions(options.lang), attempt.view.state === "solved" && onward];
    stage.present(lines.filter(Boolean).join("\n"), actions);
  }

  /** Makes sure, for the author's sake, that there is something to find. */
  async resume() {
    const { game, goal = "win" } = this.posed;
    // As with the engine's verdict, these come after `ready`.
    if (game.status().result) return void setTimeout(() => this.reject("game-over"));
    if (goal === "tree" && this.answer.peek().length === 0) {
      return void setTimeout(() => this.reject("no-answer"));
    }
    if (this.isChecked || this.check || goal === "tree" || goal === "improve") return;
    const check = startJob("check", game, { goal });
    this.check = check;
    try {
      const found = (await check.result)?.found;
      if (!found || this.check !== check) return;
      this.isChecked = true;
      this.answer.value = found.line;
      // A defence that is not proven can still be judged, move by move.
      const isPlayable = found.line.length > 0 || (goal === "defend" && found.flaw === "unknown");
      if (found.flaw && !isPlayable) this.reject(found.flaw);
    } catch (error) {
      const message = failureText(this.stage.view.options.lang, error);
      if (this.check === check) this.listener.failed("worker-failed", message);
    }
  }

  pause() {
    this.check?.cancel();
    this.check = undefined;
    this.attempt.apply("suspend");
  }

  private reject(flaw: Flaw) {
    const { lang, look } = this.stage.view.options;
    const side = sideName(lang, this.posed.game.status().turn, look);
    this.listener.failed("no-forced-win", t(lang, `flaw-${flaw}`, { side, move: "" }));
  }

  private take(event: AttemptEvent) {
    const { stage } = this;
    const { game, view } = this.attempt;
    this.listener.progressed(view.standing, event.type === "solved");
    if (event.type === "solved") stage.emit("solved", { moves: game.movesAfterSetup() });
    if (event.type !== "moved") return;
    const { point, colour } = event;
    const { result } = game.status();
    stage.emit("move", { move: point ? game.pointName(point.x, point.y) : "pass", colour });
    if (result) stage.emit("end", { result });
  }
}
