import { type Job, startJob } from "../../engine/client";
import { type Goal, type Hint, type Judgement, NO_DOWNLOAD } from "../../engine/coach-results";
import { messageOf } from "../../lib/errors";
import type { Lang } from "../../lib/i18n";
import { playText, coachText as t } from "../../locales/text";
import type { Action } from "../../ui/buttons";
import type { Pointer } from "../../view/paint-pieces";
import { type Colour, opposite, type Point, type Scene, type ViewOptions } from "../../view/scene";
import { mergeOverlays, sceneOf } from "../../view/scene-of";
import type { Game } from "../../wasm/slim";
import type { Remark } from "../match";
import { nameOf, refusalRemark } from "../status";
import { feedbackText, taskText } from "./feedback";
import { findHint, hintRemark, LAST_STAGE } from "./hints";
import { Playback } from "./playback";
import { Words } from "./words";

/** An answer that came sooner would seem to be part of the player's own move. */
const PAUSE_MS = 300;
const JUDGE_MS = 3000;
const LONGEST_JUDGE_MS = 60_000;

type Work<T> = Pick<Job<T>, "result" | "cancel">;

export interface AttemptListener {
  /** Something that is shown has changed. */
  changed(): void;
  /** Either side has played a stone, or with null has passed. */
  moved?(point: Point | null, colour: Colour): void;
  /** A move was refuted, or the answer was given away. */
  missed?(): void;
  solved?(): void;
}

/** One go at a puzzle, wherever it is shown. The worker judges each move and plays the other side. */
export class Attempt {
  state: "open" | "judging" | "wrong" | "unknown" | "answered" | "solved" = "open";
  /** The length of the win, where the task is to name it. */
  moves?: number;
  /** Gives the judgement of a move that has had one already. */
  recall?: (point: Point) => Judgement | undefined;
  private readonly you: Colour;
  /** For each of the player's moves, the step before it. */
  private readonly played: number[] = [];
  private readonly playback = new Playback(() => this.listener.changed());
  private remark?: Remark;
  private aim?: Point;
  private job?: Work<unknown>;
  private hint?: { found: Hint | null; stage: number };
  private retry?: () => void;

  /** The game stands at the puzzle's position, and now belongs to the attempt. */
  constructor(
    readonly game: Game,
    private readonly goal: Goal,
    private readonly listener: AttemptListener,
  ) {
    this.you = game.status().turn;
  }

  get tone(): "good" | "bad" | undefined {
    return this.state === "solved" ? "good" : this.remark?.tone;
  }

  scene(): Scene {
    const overlay = mergeOverlays(this.remark?.overlay, { stones: this.playback.stones });
    const scene = sceneOf(this.game, overlay);
    return this.state === "open" ? scene : { ...scene, turn: null };
  }

  text(options: ViewOptions): string {
    const { game, aim, goal, you } = this;
    if (aim) return playText(options.lang, "tapAgain", { point: nameOf(aim, game, options) });
    const moves = this.played.length === 0 ? this.moves : undefined;
    return this.remark?.text(options) ?? taskText(new Words(game, options), goal, you, moves);
  }

  /** Without `answer`, the screen has its own way to give the answer. */
  actions(lang: Lang, answer = true): Action[] {
    const { state, retry } = this;
    const disabled = state === "judging";
    const again = { label: t(lang, "tryAgain"), run: () => this.undo(), primary: true };
    const back = { label: t(lang, "takeBack"), run: () => this.undo() };
    const show = answer ? [{ label: t(lang, "answer"), run: () => this.answer(), disabled }] : [];
    if (state === "solved") return [{ label: t(lang, "restart"), run: () => this.reset() }];
    if (state === "answered") return [again];
    if (state === "wrong") return [again, ...show];
    if (state === "unknown" && retry) return [back, { label: t(lang, "thinkLonger"), run: retry }];
    const hint = { label: playText(lang, "hint"), run: () => this.nextHint(lang), disabled };
    return [hint, ...show, ...(this.played.length > Number(disabled) ? [back] : [])];
  }

  /** Follows the view's pointer, to ask for the second tap. */
  point(pointer?: Pointer) {
    const before = this.aim;
    this.aim = pointer?.kind === "aim" ? pointer : undefined;
    if (before || this.aim) this.listener.changed();
  }

  /** Returns "played", or the reason why not. */
  play(point: Point | null): string {
    const { game } = this;
    if (this.state !== "open") return this.state === "solved" ? "game-over" : "not-your-turn";
    if (!point) return "not-allowed";
    const result = game.check(point.x, point.y);
    if (result !== "played") {
      this.show("open", refusalRemark(this, result, point));
      return result;
    }
    const before = game.save();
    this.played.push(game.details().step);
    this.hint = undefined;
    game.click(point.x, point.y);
    this.judge(before, point, JUDGE_MS);
    this.listener.moved?.(point, this.you);
    return result;
  }

  /** Takes back the player's last move, or clears the answer away. */
  undo(): boolean {
    const step = this.state === "answered" ? this.game.details().step : this.played.pop();
    if (step === undefined) return false;
    this.rewind(step);
    return true;
  }

  reset() {
    this.rewind(this.played.splice(0)[0] ?? this.game.details().step);
  }

  /** Stops all work. A move that was being judged is taken back. */
  pause() {
    if (this.state === "open" || this.state === "solved")
      this.rewind(this.game.details().step, this.state);
    else this.undo();
  }

  dispose() {
    this.stop();
    this.game.free();
  }

  private rewind(step: number, state: Attempt["state"] = "open") {
    this.stop();
    this.hint = undefined;
    this.game.seek(step);
    this.show(state, state === "solved" ? this.remark : undefined);
  }

  private stop() {
    this.job?.cancel();
    this.job = undefined;
    this.playback.clear();
  }

  private show(state: Attempt["state"], remark?: Remark) {
    this.state = state;
    this.remark = remark;
    this.aim = undefined;
    this.listener.changed();
  }

  /** A job's result, unless it has failed or is no longer wanted. */
  private async wait<T>(job: Work<T>, pauseMs = 0): Promise<T | undefined> {
    this.stop();
    this.job = job;
    try {
      const pause = new Promise((resolve) => setTimeout(resolve, pauseMs));
      const [result] = await Promise.all([job.result, pause]);
      return (this.job === job && result) || undefined;
    } catch (error) {
      if (this.job !== job) return undefined;
      if (this.state === "judging") this.undo();
      const reason = messageOf(error);
      this.show("open", {
        tone: "bad",
        text: ({ lang }) => playText(lang, "engineFailed", { reason }),
      });
      return undefined;
    }
  }

  private async judge(before: string, point: Point, timeMs: number) {
    const { game, goal, you, listener } = this;
    const options = { goal, timeMs, point: game.pointName(point.x, point.y) };
    const weights = goal === "improve" ? {} : NO_DOWNLOAD;
    const known = this.recall?.(point);
    const job = known
      ? { result: Promise.resolve(known), cancel() {} }
      : startJob<Judgement>("judge", { save: () => before }, { ...options, ...weights });
    const waiting = this.wait(job, game.status().result ? 0 : PAUSE_MS);
    this.show("judging", { text: ({ lang }) => t(lang, "judging") });
    const judgement = await waiting;
    if (!judgement) return;

    const { ruling, line } = judgement;
    const text = (options: ViewOptions) =>
      feedbackText(new Words(game, options), goal, you, judgement);
    if (ruling === "solved") {
      this.show("solved", { text });
      listener.solved?.();
    } else if (ruling === "goes-on") {
      const [reply = null] = line;
      if (reply) game.click(reply.x, reply.y);
      else game.pass();
      this.show("open", { text });
      listener.moved?.(reply, opposite(you));
    } else if (ruling === "unknown") {
      this.retry = () => this.judge(before, point, Math.min(4 * timeMs, LONGEST_JUDGE_MS));
      this.show("unknown", { text });
    } else {
      this.playback.start(line, opposite(you));
      this.show("wrong", { text, tone: "bad" });
      listener.missed?.();
    }
  }

  private async findHint() {
    if (this.hint) return this.hint;
    const waiting = this.wait(findHint(this.game));
    this.show("open", { text: ({ lang }) => playText(lang, "hintWait") });
    const result = await waiting;
    if (result) this.hint = { found: result.hint, stage: 0 };
    return result && this.hint;
  }

  private async nextHint(lang: Lang) {
    const hint = await this.findHint();
    if (!hint) return;
    hint.stage = Math.min(hint.stage + 1, LAST_STAGE);
    this.show("open", hintRemark(hint.found, hint.stage, this.game, lang));
    if (hint.stage === LAST_STAGE) this.listener.missed?.();
  }

  private async answer() {
    if (this.state === "wrong") this.undo();
    const line = (await this.findHint())?.found?.line;
    if (!line) return;
    this.playback.start(line, this.you);
    const key = line.length > 1 ? "answerLine" : "answerPoint";
    this.show("answered", {
      text: (options) => t(options.lang, key, { point: nameOf(line[0], this.game, options) }),
    });
    this.listener.missed?.();
  }
}
