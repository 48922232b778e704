// An attempt at a puzzle, on the site or in an element. Rust decides; this answers its requests
// and puts its view into words.
import { batch, signal } from "@preact/signals";
import { type Job, startJob } from "../../engine/client";
import { NO_DOWNLOAD } from "../../engine/coach-results";
import type { Lang } from "../../lib/i18n";
import { wordsIn } from "../../locales/text";
import type { Action } from "../../ui/button";
import type { Pointer } from "../../view/paint-pieces";
import type { Point, Scene, ViewOptions } from "../../view/scene";
import { mergeOverlays, sceneOf } from "../../view/scene-of";
import {
  type AttemptAction,
  type AttemptEvent,
  type AttemptRequest,
  type AttemptTerms,
  type AttemptView,
  type Game,
  PuzzleAttempt,
} from "../../wasm/play";
import { ShownLine } from "../shown-line";
import { aimRemark } from "../status";
import { stepActions, stepOfKey } from "../stepping";
import { remarkOf } from "./feedback";
import { Words } from "./words";

const t = wordsIn("coach");
const playText = wordsIn("play");

/** An answer that came sooner would seem to be part of the user's own move. */
const PAUSE_MS = 300;

export class Attempt {
  private readonly machine: PuzzleAttempt;
  private readonly shown;
  private readonly aim = signal<Point | undefined>(undefined);
  /** What the last request failed with. */
  private failure: unknown;
  private request?: AttemptRequest;
  private job?: Job<unknown>;

  /** The record stands at the puzzle's position. */
  constructor(
    record: Game,
    terms: AttemptTerms,
    private readonly listener: (event: AttemptEvent, view: AttemptView) => void,
  ) {
    this.machine = new PuzzleAttempt(record, terms);
    this.shown = signal(this.read());
  }

  get view(): AttemptView {
    return this.shown.value.view;
  }

  get game(): Game {
    return this.shown.value.game;
  }

  get isAtStart(): boolean {
    return this.view.state === "open" && this.view.accepted === 0;
  }

  /** Returns "played", or the reason why the action was not taken. */
  apply(action: AttemptAction): string {
    const events = this.machine.apply(action);
    const shown = this.read();
    const asked = events.find((event) => event.type === "asked");
    if (asked || !shown.view.waiting) {
      this.job?.cancel();
      this.request = asked?.request;
    }
    batch(() => {
      this.shown.value = shown;
      this.aim.value = undefined;
    });
    if (asked) this.answer(asked.request, shown.game);
    for (const event of events) this.listener(event, shown.view);
    return events.find((event) => event.type === "refused")?.code ?? "played";
  }

  /** Follows the board's pointer, to ask for the second tap. */
  point(pointer?: Pointer) {
    this.aim.value = pointer?.kind === "aim" ? pointer : undefined;
  }

  /** Steps through the line on show. Returns whether the key was used. */
  key(key: string): boolean {
    const { line } = this.shown.value;
    const by = line?.isLong ? stepOfKey(key) : undefined;
    if (by) line?.step(by);
    return by !== undefined;
  }

  /** `task` replaces the usual words for what is asked. */
  present(options: ViewOptions, task = ""): { scene: Scene; text: string; tone?: "good" | "bad" } {
    const { view, game, line } = this.shown.value;
    const words = new Words(game, options);
    const { text, overlay, tone } = remarkOf(words, view, this.failure);
    const isOpen = view.state === "open" || view.state === "answered";
    const aim = isOpen && this.aim.value ? aimRemark(words, this.aim.value) : undefined;
    const scene = sceneOf(game, mergeOverlays(aim?.overlay ?? overlay, line?.overlay(options)));
    const said = (view.message.kind === "task" && task) || text;
    return {
      scene: isOpen ? scene : { ...scene, turn: null },
      text: aim ? aim.text(options) : said,
      tone,
    };
  }

  /** Without `offersAnswer`, the screen has its own way to give the answer. */
  actions(lang: Lang, offersAnswer = true): Action[] {
    const { view, line } = this.shown.value;
    const disabled = view.state === "judging";
    const button = (label: string, action: AttemptAction, more?: Partial<Action>): Action => ({
      label,
      run: () => this.apply(action),
      ...more,
    });
    const again = button(t(lang, "tryAgain"), "undo", { primary: true });
    const back = button(t(lang, "takeBack"), "undo", { name: "undo" });
    const answer = button(t(lang, "answer"), "answer", { name: "answer", disabled });
    const answers = offersAnswer ? [answer] : [];
    const steps = line?.isLong ? stepActions(lang, line, false) : [];
    switch (view.state) {
      case "solved":
        return [button(t(lang, "restart"), "restart", { name: "restart" })];
      case "answered":
        return [again, ...steps];
      case "wrong":
      case "declined":
        return [again, ...answers, ...steps];
      case "unknown":
        return [{ ...back, name: undefined }, button(t(lang, "thinkLonger"), "think-longer")];
      default: {
        const hint = button(playText(lang, "hint"), "hint", { name: "hint", disabled });
        return [hint, ...answers, ...(view.accepted > 0 ? [back] : [])];
      }
    }
  }

  private read() {
    const view = this.machine.view();
    const game = this.machine.game();
    return { view, game, line: view.line && new ShownLine(view.line) };
  }

  private async answer(request: AttemptRequest, game: Game) {
    const pauseMs = request.kind === "hint" || game.status().result ? 0 : PAUSE_MS;
    const pause = new Promise((resolve) => setTimeout(resolve, pauseMs));
    const action = await this.ask(request).catch((error): AttemptAction => {
      this.failure = error;
      return "failed";
    });
    await pause;
    if (this.request === request) this.apply(action);
  }

  private async ask(request: AttemptRequest): Promise<AttemptAction> {
    if (request.kind === "pause") return "paused";
    const position = { save: () => request.save };
    const { assignment } = request;
    if (request.kind === "hint") {
      const job = startJob("hint", position, { ...NO_DOWNLOAD, assignment });
      this.job = job;
      return { advised: (await job.result)?.found ?? null };
    }
    const { point, nodes } = request;
    const weights = assignment.goal === "improve" ? {} : NO_DOWNLOAD;
    const job = startJob("judge", position, { ...weights, point, assignment, nodes });
    this.job = job;
    const judged = (await job.result)?.found;
    return judged ? { judged } : "failed";
  }
}
