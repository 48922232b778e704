// The three-minute run: its start, the race itself, and the score.
import { fill, h, setText } from "../../lib/dom";
import { spendTap } from "../../lib/double-tap";
import { readPractice, recordRun } from "../../library/practice";
import { readProgress, recordSolved } from "../../library/puzzle-progress";
import { puzzlesText as t } from "../../locales/text";
import { Attempt } from "../../play/attempt/attempt";
import { Desk } from "../../play/attempt/desk";
import { findHint } from "../../play/attempt/examiner";
import { ButtonRow } from "../../ui/buttons";
import type { Host, ScreenHandle } from "../../ui/host";
import { ICONS, icon } from "../../ui/icons";
import { puzzleParams } from "./address";
import { figure } from "./calendar";
import { gameOf, lesson, type Puzzle, readGame } from "./collection";
import { STOPWATCH } from "./offers";
import { PENALTY_MS, Run } from "./run";
import { settingOf } from "./solving";
import { tile } from "./tiles";

const TICK_MS = 200;
/** How long a verdict stays before the next puzzle. */
const SOLVED_MS = 450;
const MISSED_MS = 1200;
const LOW_MS = 20_000;

/** A finished run, which Back from one of its puzzles shows again. */
interface Outcome {
  results: Run["results"];
  score: number;
  isRecord: boolean;
}

function clockText(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

class Race implements ScreenHandle {
  private readonly run = new Run(Date.now());
  private readonly best = readPractice().bestRun;
  private readonly desk: Desk;
  private attempt?: Attempt;
  private readonly clock = h("b", { role: "timer" });
  private readonly score = h("span");
  private readonly tools = new ButtonRow("tools");
  private readonly ticker = setInterval(() => this.tick(), TICK_MS);
  /** Set while a verdict is on show. */
  private pause?: ReturnType<typeof setTimeout>;

  constructor(
    root: HTMLElement,
    private readonly host: Host,
    private readonly ended: (outcome: Outcome) => void,
  ) {
    const desk = new Desk(host, {});
    this.desk = desk;
    const meter = h("p", { class: "puzzle-meter" }, icon(STOPWATCH), this.clock, this.score);
    desk.panel.append(meter, desk.status, desk.buttons.element, this.tools.element);
    fill(root, desk.element);
    this.pose();
    desk.view.focus();
  }

  update() {
    this.desk.configure();
    this.render();
  }

  dispose() {
    clearInterval(this.ticker);
    clearTimeout(this.pause);
    this.attempt?.dispose();
    this.desk.view.dispose();
  }

  private pose() {
    const { puzzle } = this.run;
    if (!puzzle) return this.end();
    const listener = {
      changed: () => this.render(),
      moved: () => this.host.stoneSound(),
      missed: () => this.finish(puzzle, false),
      solved: () => this.finish(puzzle, true),
    };
    this.pause = undefined;
    this.attempt?.dispose();
    this.attempt = new Attempt(gameOf(puzzle), puzzle.goal, listener, settingOf(puzzle));
    this.desk.connect(this.attempt);
    this.render();
  }

  /** The score is kept as it rises, so that leaving in the middle loses no record. */
  private finish(puzzle: Puzzle, solved: boolean) {
    this.run.finish(solved, Date.now());
    if (solved) {
      recordSolved(puzzle.id);
      recordRun(this.run.score);
    }
    this.pause = setTimeout(() => this.pose(), solved ? SOLVED_MS : MISSED_MS);
    this.render();
  }

  private skip() {
    spendTap();
    this.run.finish(false, Date.now());
    this.pose();
  }

  private end() {
    const { results, score } = this.run;
    this.ended({ results, score, isRecord: score > this.best });
  }

  private tick() {
    if (this.run.timeLeft(Date.now()) === 0) this.end();
    else this.renderClock();
  }

  private renderClock() {
    const left = this.run.timeLeft(Date.now());
    setText(this.clock, clockText(left));
    this.clock.classList.toggle("low", left < LOW_MS);
  }

  private render() {
    const { attempt, desk } = this;
    const { lang } = this.host;
    if (!attempt) return;
    const canRetry = attempt.state === "declined" || attempt.state === "unknown";
    desk.showAttempt(attempt, canRetry ? attempt.actions(lang, false) : []);
    this.renderClock();
    setText(this.score, t(lang, "runScore", { count: this.run.score }));
    const disabled = this.pause !== undefined;
    this.tools.show([
      desk.zoomAction(lang, () => this.render()),
      { label: t(lang, "skip"), icon: ICONS.next, run: () => this.skip(), disabled },
      { label: t(lang, "endRun"), icon: ICONS.flag, run: () => this.end(), destructive: true },
    ]);
  }
}

export function runPage(root: HTMLElement, host: Host, data: unknown): ScreenHandle {
  let outcome = data as Outcome | undefined;
  let race: Race | undefined;

  const end = (ended: Outcome) => {
    race?.dispose();
    race = undefined;
    outcome = ended;
    host.remember({ params: { view: "run" }, data: ended });
    update();
    root.querySelector("h2")?.focus();
  };
  const start = () => {
    race = new Race(root, host, end);
  };
  const resultTile = ({ puzzle, solved }: Outcome["results"][number]) => {
    const open = () => host.open("puzzles", { params: puzzleParams(puzzle) });
    return tile(host.lang, puzzle, readProgress(), open, { state: solved ? "solved" : "missed" });
  };
  const update = () => {
    const { lang } = host;
    host.setTitle(t(lang, "run"));
    if (race) return race.update();
    const heading = outcome?.isRecord ? "newRecord" : "runOver";
    const card = h(
      "section",
      { class: "card puzzle-run" },
      h("span", { class: "puzzle-badge" }, icon(STOPWATCH)),
      h("h2", { tabindex: -1 }, t(lang, outcome ? heading : "runAbout")),
      !outcome && h("p", {}, t(lang, "runRules", { seconds: PENALTY_MS / 1000 })),
      h(
        "div",
        { class: "puzzle-figures" },
        outcome && figure(outcome.score, t(lang, "thisRun")),
        figure(readPractice().bestRun, t(lang, "yourBest")),
      ),
      h(
        "button",
        { type: "button", class: "primary", onclick: start },
        t(lang, outcome ? "runAgain" : "start"),
      ),
    );
    const tiles = h("div", { class: "puzzle-tiles" }, ...(outcome?.results ?? []).map(resultTile));
    fill(root, h("div", { class: "puzzle-page narrow" }, card, tiles));
  };

  update();
  // The engine downloads while she reads, and not on her clock. A failure shows at the first move.
  readGame(lesson[0] as Puzzle, findHint).result.catch(() => {});
  return { update, dispose: () => race?.dispose() };
}
