import { formatDay, today } from "../../lib/days";
import { fill, h, setText } from "../../lib/dom";
import { readPractice } from "../../library/practice";
import {
  dropPuzzle,
  isBeingSaved,
  keepPuzzle,
  type OwnPuzzle,
  readProgress,
} from "../../library/puzzle-progress";
import { siteText, puzzlesText as t } from "../../locales/text";
import { Attempt, type AttemptSetting } from "../../play/attempt/attempt";
import { Desk } from "../../play/attempt/desk";
import { type Action, ButtonRow, type MaybeAction } from "../../ui/buttons";
import type { Host, Params, ScreenHandle } from "../../ui/host";
import { ICONS } from "../../ui/icons";
import { dayParams, type Posed, puzzleParams } from "./address";
import { type AnyPuzzle, forkOf, gameOf, isOwn, isStep, lesson, readGame } from "./collection";
import { type Filter, following, isSolved, stepsLeft } from "./course";
import { currentStreak, resultText } from "./daily";
import { nextTask, taskParams } from "./homework";
import { Scoring } from "./scoring";
import { sendText } from "./send-text";
import { describe, nameOf } from "./tiles";

const BOOKMARK = "M7 4h10v16l-5-4-5 4z";
const BIN = "M5 7h14M10 4h4M7 7l1 13h8l1-13";

/** A lesson takes only what it teaches. Any other puzzle takes a slower win, and says so. */
export function settingOf(puzzle: AnyPuzzle): AttemptSetting {
  if (isOwn(puzzle)) return {};
  const { moves } = puzzle;
  return isStep(puzzle) ? { moves, strict: true, fork: forkOf(puzzle) } : { moves };
}

/** One puzzle on the Puzzles screen. */
export class Solving implements ScreenHandle {
  private readonly desk: Desk;
  private readonly attempt: Attempt;
  private readonly scoring: Scoring;
  private readonly steps = h("div", { class: "puzzle-steps", "aria-hidden": "true" });
  private readonly about = h("p");
  private readonly note = h("p", { class: "note" });
  private readonly tools = new ButtonRow("tools");

  constructor(
    root: HTMLElement,
    private readonly host: Host,
    private readonly posed: Posed,
    private readonly filter: Filter,
  ) {
    const { puzzle } = posed;
    const game = gameOf(puzzle);
    const scoring = new Scoring(posed);
    this.scoring = scoring;
    const listener = {
      changed: () => this.render(),
      moved: () => host.stoneSound(),
      hinted: () => scoring.hinted(),
      missed: (how: "refuted" | "told") => {
        scoring.missed(how);
        this.render();
      },
      solved: () => {
        scoring.solved();
        this.render();
      },
    };
    this.attempt = new Attempt(game, puzzle.goal, listener, settingOf(puzzle));
    const desk = new Desk(host, game.options());
    this.desk = desk;
    desk.connect(this.attempt);
    const { status, buttons } = desk;
    desk.panel.append(
      status,
      buttons.element,
      this.steps,
      this.about,
      this.note,
      this.tools.element,
    );
    root.append(desk.element);
    this.render();
    desk.view.focus();
  }

  update() {
    this.desk.configure();
    this.render();
  }

  dispose() {
    this.attempt.dispose();
    this.desk.view.dispose();
  }

  private get isSolvedNow(): boolean {
    return this.attempt.state === "solved";
  }

  private render() {
    const { host, attempt, scoring, desk } = this;
    const { lang } = host;
    const { puzzle } = this.posed;
    const next = this.nextParams();
    host.setTitle(this.title());
    setText(this.about, this.aboutText());
    this.about.className = isStep(puzzle) ? "" : "note";
    this.renderSteps();
    desk.showAttempt(attempt, [...attempt.actions(lang), ...this.onwardActions(next)]);
    const skip = next &&
      !this.isSolvedNow && { label: t(lang, "skip"), run: () => this.open(next) };
    this.tools.show([
      desk.zoomAction(lang, () => this.render()),
      { label: siteText(lang, "share"), icon: ICONS.share, run: () => this.share() },
      skip && { ...skip, icon: ICONS.next },
      isOwn(puzzle) && !this.posed.task && this.keepAction(puzzle),
    ]);
    const notes = [
      attempt.game.options().rule === "renju" && t(lang, "renju"),
      isBeingSaved() ? scoring.comesBack && t(lang, "comesBack") : t(lang, "notSaved"),
    ];
    setText(this.note, notes.filter(Boolean).join(" "));
  }

  private nextParams(): Params | undefined {
    const { puzzle, task } = this.posed;
    if (task) {
      const index = nextTask(task.homework, readProgress(), task.index);
      return index === undefined ? undefined : taskParams(task.homework, index);
    }
    const next = following(puzzle, readProgress(), this.filter);
    return next && puzzleParams(next, this.filter);
  }

  private title(): string {
    const { lang } = this.host;
    const { puzzle, day, task } = this.posed;
    if (task)
      return t(lang, "task", { number: task.index + 1, count: task.homework.puzzles.length });
    if (day !== undefined) return t(lang, "daily");
    if (isOwn(puzzle) || !isStep(puzzle)) return nameOf(lang, puzzle, readProgress());
    return t(lang, "step", { number: puzzle.number, count: lesson.length });
  }

  private aboutText(): string {
    const { lang } = this.host;
    const { puzzle, day } = this.posed;
    if (isOwn(puzzle)) return "";
    if (day !== undefined) {
      const { days } = readPractice();
      const count = currentStreak(days, today());
      const showsStreak = days[day]?.solved && days[day].onTime && count > 0;
      const about = showsStreak ? t(lang, "streak", { count }) : describe(lang, puzzle);
      return `${formatDay(lang, day, { dateStyle: "long" })} · ${about}`;
    }
    if (!isStep(puzzle)) return describe(lang, puzzle);
    const count = stepsLeft(readProgress()).length;
    if (this.isSolvedNow && puzzle.number === lesson.length && count > 0) {
      return t(lang, "stepsLeft", { count });
    }
    return t(lang, this.endsLesson() ? "lessonDone" : (`lesson${puzzle.number}` as "lesson1"));
  }

  /** Whether she has just solved the last step, or the last one that was open, and none is left. */
  private endsLesson(): boolean {
    const isLast = this.posed.puzzle === lesson.at(-1) || this.scoring.wasNew;
    const isComplete = stepsLeft(readProgress()).length === 0;
    return this.isSolvedNow && isStep(this.posed.puzzle) && isLast && isComplete;
  }

  private renderSteps() {
    const { puzzle } = this.posed;
    const progress = readProgress();
    const stones = lesson.map((step) => {
      const classes = [isSolved(progress, step) && "solved", step === puzzle && "current"];
      return h("i", { class: classes.filter(Boolean).join(" ") });
    });
    this.steps.hidden = !isStep(puzzle);
    fill(this.steps, ...stones);
  }

  private onwardActions(next?: Params): MaybeAction[] {
    const { host } = this;
    const { lang } = host;
    const { day } = this.posed;
    if (day !== undefined && readPractice().days[day]?.solved && this.attempt.isAtRest) {
      return [{ label: t(lang, "shareResult"), run: () => this.shareResult(day), primary: true }];
    }
    if (!this.isSolvedNow) return [];
    if (this.endsLesson())
      return [{ label: t(lang, "play"), run: () => host.close(), primary: true }];
    if (!next) return [{ label: t(lang, "all"), run: () => this.showList(), primary: true }];
    return [{ label: t(lang, "next"), run: () => this.open(next), primary: true }];
  }

  /** The next puzzle takes this one's place, so that Back leads to the list. */
  private open(params?: Params) {
    this.host.open("puzzles", { params }, { replace: true });
  }

  private showList() {
    this.open(this.posed.task?.homework.params);
  }

  private shareResult(day: number) {
    const { lang } = this.host;
    const address = new URL(`#/puzzles?${new URLSearchParams(dayParams(day))}`, location.href);
    const text = `${resultText(lang, day, readPractice().days)}\n${address}`;
    sendText(lang, t(lang, "shareResult"), text, t(lang, "noSpoilers"));
  }

  private share() {
    const { puzzle } = this.posed;
    this.host.share(
      readGame(puzzle, (game) => game.save()),
      puzzle.goal,
    );
  }

  private keepAction(puzzle: OwnPuzzle): Action {
    const { host, scoring } = this;
    const { lang } = host;
    const keep = () => {
      keepPuzzle(puzzle);
      if (this.isSolvedNow) scoring.solved();
      this.render();
    };
    const remove = async () => {
      const putBack = dropPuzzle(puzzle);
      const restore = () => {
        putBack();
        if (host.screen === "puzzles") this.showList();
      };
      await host.open("puzzles", {}, { replace: true });
      host.notify(t(lang, "removed"), { label: t(lang, "restore"), run: restore });
    };
    return scoring.isKept
      ? { label: t(lang, "remove"), icon: BIN, run: remove, destructive: true }
      : { label: t(lang, "keep"), icon: BOOKMARK, run: keep };
  }
}
