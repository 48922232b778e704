import { watchDownload } from "../../engine/client";
import type { Assignment, Fork, Goal } from "../../engine/coach-results";
import type { Lang } from "../../lib/i18n";
import { playText, coachText as t } from "../../locales/text";
import type { Action } from "../../ui/buttons";
import type { Pointer } from "../../view/paint-pieces";
import { type Colour, opposite, type Point, type Scene, type ViewOptions } from "../../view/scene";
import { mergeOverlays, sceneOf } from "../../view/scene-of";
import type { Game } from "../../wasm/play";
import type { Remark } from "../match";
import { ShownLine } from "../shown-line";
import { nameOf, refusalRemark } from "../status";
import { stepActions, stepOfKey } from "../stepping";
import { downloadText, failureText } from "./engine-words";
import {
  type Advice,
  type Examiner,
  engineExaminer,
  type Finding,
  standingBy,
  type Work,
} from "./examiner";
import { feedbackText, taskText } from "./feedback";
import { StagedHint } from "./hints";
import { Words } from "./words";

/** An answer that came sooner would seem to be part of the player's own move. */
const PAUSE_MS = 300;
/** A few seconds' work on a phone, which only a move that is hard to settle takes. */
const JUDGE_NODES = 1_500_000;
const MOST_JUDGE_NODES = 32 * JUDGE_NODES;
const LONGER = 4;

export interface AttemptListener {
  /** Something that is shown has changed. */
  changed(): void;
  /** Either side has played a stone, or with null has passed. */
  moved?(point: Point | null, colour: Colour): void;
  /** The first stage of a hint was shown. */
  hinted?(): void;
  /** A move was refuted, or a hint or Answer has given the move away. */
  missed?(how: "refuted" | "told"): void;
  solved?(): void;
}

export interface AttemptSetting {
  /** The length of the win, where it is known. */
  moves?: number;
  /** Turns down a win that takes longer. */
  strict?: boolean;
  /** The fork that the first move must make. */
  fork?: Fork;
  examiner?: Examiner;
}

/** "declined" is a move that is no error, but not what was asked for. */
type State = "open" | "judging" | "wrong" | "declined" | "unknown" | "answered" | "solved";

/** One go at a puzzle, wherever it is shown. An examiner judges each move and plays the other side. */
export class Attempt {
  state: State = "open";
  private readonly you: Colour;
  private readonly examiner: Examiner;
  /** What is asked of the next move. */
  private ask: Assignment;
  /** How things stood before each of the player's moves. */
  private readonly played: { step: number; ask: Assignment }[] = [];
  /** By the moves that lead to a position, the advice that was given there. */
  private readonly given = new Map<string, Advice>();
  private line?: ShownLine;
  private remark?: Remark;
  private aim?: Point;
  private job?: Work<unknown>;
  private hint?: StagedHint;
  private retry?: () => void;

  /** The game stands at the puzzle's position, and now belongs to the attempt. */
  constructor(
    readonly game: Game,
    goal: Goal,
    private readonly listener: AttemptListener,
    { moves, strict = false, fork, examiner = engineExaminer }: AttemptSetting = {},
  ) {
    this.you = game.status().turn;
    this.examiner = examiner;
    this.ask = { goal, within: goal === "win" ? moves : undefined, strict, fork };
  }

  get tone(): "good" | "bad" | undefined {
    return this.state === "solved" ? "good" : this.remark?.tone;
  }

  /** Whether it is solved, or no move has been made. */
  get isAtRest(): boolean {
    return this.state === "solved" || (this.state === "open" && this.played.length === 0);
  }

  scene(options: ViewOptions): Scene {
    const overlay = mergeOverlays(this.remark?.overlay, this.line?.overlay(options));
    const scene = sceneOf(this.game, overlay);
    return this.state === "open" ? scene : { ...scene, turn: null };
  }

  text(options: ViewOptions): string {
    const { game, aim, ask, you } = this;
    if (aim) return playText(options.lang, "tapAgain", { point: nameOf(aim, game, options) });
    return this.remark?.text(options) ?? taskText(new Words(game, options), ask, you);
  }

  /** Without `answer`, the screen has its own way to give the answer. */
  actions(lang: Lang, answer = true): Action[] {
    const { state, retry, line } = this;
    const disabled = state === "judging";
    const again = { label: t(lang, "tryAgain"), run: () => this.undo(), primary: true };
    const back = { label: t(lang, "takeBack"), run: () => this.undo() };
    const show = answer ? [{ label: t(lang, "answer"), run: () => this.answer(), disabled }] : [];
    const steps = line?.isLong ? stepActions(lang, line, false) : [];
    if (state === "solved") return [{ label: t(lang, "restart"), run: () => this.reset() }];
    if (state === "answered") return [again, ...steps];
    if (state === "wrong" || state === "declined") return [again, ...show, ...steps];
    if (state === "unknown" && retry) return [back, { label: t(lang, "thinkLonger"), run: retry }];
    const hint = { label: playText(lang, "hint"), run: () => this.nextHint(lang), disabled };
    return [hint, ...show, ...(this.played.length > Number(disabled) ? [back] : [])];
  }

  /** Steps through the line on show. Returns whether the key was used. */
  key(key: string): boolean {
    const by = this.line?.isLong ? stepOfKey(key) : undefined;
    if (by) this.line?.step(by);
    return by !== undefined;
  }

  /** Follows the view's pointer, to ask for the second tap. */
  point(pointer?: Pointer) {
    const before = this.aim;
    this.aim = pointer?.kind === "aim" ? pointer : undefined;
    if (before || this.aim) this.listener.changed();
  }

  /** Returns "played", or the reason why not. */
  play(point: Point | null): string {
    if (this.state !== "open") return this.state === "solved" ? "game-over" : "not-your-turn";
    if (!point) return "not-allowed";
    const result = this.game.check(point.x, point.y);
    if (result !== "played") {
      this.show("open", refusalRemark(this, result, point));
      return result;
    }
    this.submit(point, JUDGE_NODES);
    this.listener.moved?.(point, this.you);
    return result;
  }

  /** Takes back the player's last move, or clears the answer away. */
  undo(): boolean {
    if (this.state !== "answered" && this.played.length === 0) return false;
    this.keepMoves(this.played.length - (this.state === "answered" ? 0 : 1));
    return true;
  }

  reset() {
    this.keepMoves(0);
  }

  /** Stops all work. A move that has not been accepted is taken back. */
  pause() {
    if (this.state === "open") this.keepMoves(this.played.length);
    else if (this.state !== "solved") this.undo();
  }

  dispose() {
    this.stop();
    this.game.free();
  }

  /** Takes back all but so many of the player's moves. */
  private keepMoves(count: number) {
    this.stop();
    this.hint = undefined;
    const [first] = this.played.splice(count);
    if (first) {
      this.game.seek(first.step);
      this.ask = first.ask;
    }
    this.show("open");
  }

  private stop() {
    this.job?.cancel();
    this.job = undefined;
  }

  private show(state: State, remark?: Remark, line?: ShownLine) {
    this.state = state;
    this.remark = remark;
    this.line = line;
    this.aim = undefined;
    this.listener.changed();
  }

  private lineOf({ line, trap }: Advice | Finding, first: Colour): ShownLine {
    return new ShownLine({ points: line, first, trap }, () => this.listener.changed());
  }

  /** A job's result, unless it has failed or is no longer wanted. */
  private async wait<T>(job: Work<T>, pauseMs = 0): Promise<T | undefined> {
    this.stop();
    this.job = job;
    const stopWatching = watchDownload(() => this.job === job && this.listener.changed());
    try {
      const pause = new Promise((resolve) => setTimeout(resolve, pauseMs));
      const [result] = await Promise.all([job.result, pause]);
      return (this.job === job && result) || undefined;
    } catch (error) {
      if (this.job !== job) return undefined;
      if (this.state === "judging") this.undo();
      this.show("open", { tone: "bad", text: ({ lang }) => failureText(lang, error) });
      return undefined;
    } finally {
      stopWatching();
    }
  }

  private async submit(point: Point, nodes: number) {
    const { game, ask } = this;
    const advice = this.given.get(game.moves());
    const job = this.examiner.judge(game, point, { ...ask, nodes });
    this.played.push({ step: game.details().step, ask });
    this.hint = undefined;
    game.click(point.x, point.y);
    const waiting = this.wait(job, game.status().result ? 0 : PAUSE_MS);
    this.show("judging", { text: ({ lang }) => downloadText(lang, "judge") ?? t(lang, "judging") });
    const finding = await waiting;
    if (!finding) return;
    this.retry = () => {
      this.undo();
      this.submit(point, Math.min(LONGER * nodes, MOST_JUDGE_NODES));
    };
    this.take(standingBy(advice, point, ask.goal, finding));
  }

  private take(finding: Finding) {
    const { game, ask, you, listener } = this;
    const { ruling, line, moves } = finding;
    const text = (options: ViewOptions) =>
      feedbackText(new Words(game, options), ask, you, finding);
    if (ruling === "solved") {
      this.show("solved", { text });
      listener.solved?.();
    } else if (ruling === "goes-on") {
      const [reply = null] = line;
      if (reply) game.click(reply.x, reply.y);
      else game.pass();
      this.ask = { ...ask, within: moves ?? undefined, fork: undefined };
      this.show("open", { text });
      listener.moved?.(reply, opposite(you));
    } else if (ruling === "unknown") {
      this.show("unknown", { text });
    } else if (ruling === "slower" || ruling === "other-idea") {
      this.show("declined", { text });
    } else {
      this.show("wrong", { text, tone: "bad" }, this.lineOf(finding, opposite(you)));
      listener.missed?.("refuted");
    }
  }

  private async advice(): Promise<Advice | undefined> {
    const position = this.game.moves();
    const known = this.given.get(position);
    if (known) return known;
    const waiting = this.wait(this.examiner.hint(this.game, this.ask));
    this.show("open", {
      text: ({ lang }) => downloadText(lang, "judge") ?? playText(lang, "hintWait"),
    });
    const advice = await waiting;
    if (advice) this.given.set(position, advice);
    return advice;
  }

  private async nextHint(lang: Lang) {
    const advice = await this.advice();
    if (!advice) return;
    if (!this.hint) this.listener.hinted?.();
    this.hint ??= new StagedHint(advice, this.game);
    const wasGivenAway = this.hint.isGivenAway;
    this.show("open", this.hint.next(lang));
    if (this.hint.isGivenAway && !wasGivenAway) this.listener.missed?.("told");
  }

  /** Goes back as far as it must, to a position from which the puzzle can be solved. */
  private async answer() {
    if (this.state !== "open") this.undo();
    let advice = await this.advice();
    while (advice?.line.length === 0 && this.undo()) advice = await this.advice();
    if (!advice) return;
    const [move] = advice.line;
    if (!move) return this.show("open", { text: ({ lang }) => t(lang, "hintAstray") });
    const line = this.lineOf(advice, this.you);
    const key = advice.line.length > 1 ? "answerLine" : "answerPoint";
    const text = (options: ViewOptions) => {
      const words = new Words(this.game, options);
      const answer = t(words.lang, key, { point: words.point(move) });
      return words.sentences(answer, line.note(options, words.height));
    };
    this.show("answered", { text }, line);
    this.listener.missed?.("told");
  }
}
