// Live analysis, and the search for a forced win. At most one job runs, for the position on show.

import { type Job, startJob } from "../../engine/client";
import type { Candidate, SearchResult, SolveResult } from "../../engine/results";
import { h, setText } from "../../lib/dom";
import { messageOf } from "../../lib/errors";
import { studyText as t } from "../../locales/text";
import { ButtonRow } from "../../ui/buttons";
import { sideName } from "../../view/names";
import {
  type Mark,
  numberedLine,
  type Overlay,
  opposite,
  type Point,
  samePoint,
} from "../../view/scene";
import { isOpen, nameOfPoint, type Position, sideToMove } from "./position";

const LINES = 3;
/** The cursor must rest this long before the engine starts. */
const SETTLE_MS = 150;
/** After this, the page is idle again. */
const SEARCH_MS = 8000;
const SOLVE_MS = 10_000;
const PREVIEW_MOVES = 12;

/** It stays as it was left, from one game to the next. */
let live = true;

export interface AnalysisHost {
  play(move: Point | null): void;
  /** The overlay has changed. */
  redraw(): void;
}

export class Analysis {
  private readonly toggle = h("input", {
    type: "checkbox",
    name: "live",
    onchange: () => this.switched(),
  });
  private readonly title = h("span");
  private readonly solveButton = new ButtonRow();
  private readonly verdict = h("p", { class: "verdict" });
  private readonly answer = h("p", { class: "answer", role: "status" });
  private readonly rows = Array.from({ length: LINES }, (_, rank) => this.row(rank));
  private readonly list = h(
    "div",
    { class: "candidates" },
    this.verdict,
    ...this.rows.map(({ element }) => element),
  );
  readonly element = h(
    "section",
    { class: "analysis" },
    h(
      "div",
      { class: "heading" },
      h("label", { class: "check" }, this.toggle, this.title),
      this.solveButton.element,
    ),
    this.answer,
    this.list,
  );

  private position?: Position;
  private job?: Job<unknown>;
  private timer?: ReturnType<typeof setTimeout>;
  private candidates: Candidate[] = [];
  private solution?: SolveResult | "running";
  private failure?: string;
  /** The candidate whose line is on the board: pressed, or else under the mouse. */
  private pinned?: Candidate;
  private hovered?: number;

  constructor(private readonly host: AnalysisHost) {}

  show(position: Position) {
    const moved = position.view.position !== this.position?.view.position;
    this.position = position;
    if (moved) this.restart();
    this.draw();
  }

  /** Ends all work, until the next `show`. */
  stop() {
    this.cancel();
    this.position = undefined;
  }

  /** A line on show replaces the other marks, and so comes with `alone`. */
  overlay(): Overlay & { alone?: boolean } {
    const { position, solution } = this;
    if (!position) return {};
    const preview = (this.pinned ?? this.candidates[this.hovered ?? -1])?.line.slice(
      0,
      PREVIEW_MOVES,
    );
    const line =
      preview ?? (typeof solution === "object" && solution.verdict === "win" && solution.line);
    if (line) return { stones: numberedLine(line, position.game.status().turn), alone: true };
    const marks = this.candidates.flatMap((candidate, index): Mark[] => {
      if (!candidate.move) return [];
      const value = this.value(candidate);
      const label = t(position.options.lang, "candidate", { rank: index + 1, value });
      const tone = candidate.proven === "loss" ? "bad" : index === 0 ? "good" : "neutral";
      return [{ ...candidate.move, shape: "disc", text: value, tone, label }];
    });
    return { marks };
  }

  private cancel() {
    clearTimeout(this.timer);
    this.job?.cancel();
  }

  private restart() {
    this.cancel();
    this.candidates = [];
    this.solution = this.failure = this.pinned = undefined;
    this.timer = setTimeout(() => this.search(), SETTLE_MS);
  }

  private switched() {
    live = this.toggle.checked;
    this.restart();
    this.changed();
  }

  private async run<Result>(
    kind: string,
    options: object,
    take: (result: Result, done: boolean) => void,
  ) {
    if (!this.position || !isOpen(this.position)) return;
    this.cancel();
    const job = startJob<Result>(kind, this.position.game, options, (soFar) => take(soFar, false));
    this.job = job;
    try {
      const result = await job.result;
      if (result) take(result, true);
    } catch (error) {
      [this.failure, this.solution] = [messageOf(error), undefined];
      this.changed();
    }
  }

  private search() {
    if (!live) return;
    this.run<SearchResult>("search", { timeMs: SEARCH_MS, lines: LINES }, ({ lines }) => {
      this.candidates = lines;
      this.pinned = this.candidates.find(({ move }) => samePoint(move, this.pinned?.move));
      this.changed();
    });
  }

  private solve() {
    [this.solution, this.failure, this.pinned] = ["running", undefined, undefined];
    this.run<SolveResult>("solve", { timeMs: SOLVE_MS }, (result, done) => {
      if (!done) return;
      this.solution = result;
      this.changed();
      this.search();
    });
    this.changed();
  }

  private dropSolution() {
    const wasRunning = this.solution === "running";
    this.solution = undefined;
    if (wasRunning) {
      this.cancel();
      this.search();
    }
    this.changed();
  }

  private changed() {
    this.draw();
    this.host.redraw();
  }

  private value({ proven, chance }: Candidate): string {
    const lang = this.position?.options.lang ?? "en";
    // Only a proof is certain.
    return proven ? t(lang, proven) : `${Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
  }

  private verdictText(position: Position): string {
    const { lang, look } = position.options;
    const [best] = this.candidates;
    if (!best) return this.failure || this.solution === "running" ? "" : t(lang, "thinking");
    if (!best.proven) return t(lang, "chances", { side: sideToMove(position) });
    if (best.proven === "draw") return t(lang, "drawn");
    const { turn } = position.game.status();
    const side = sideName(lang, best.proven === "win" ? turn : opposite(turn), look);
    return t(lang, best.winIn ? "winsIn" : "wins", { side, count: best.winIn ?? 0 });
  }

  private answerText(position: Position): string {
    const { solution, failure } = this;
    const { lang } = position.options;
    const side = sideToMove(position);
    if (failure) return t(lang, "engineFailed", { reason: failure });
    if (!solution) return "";
    if (solution === "running") return t(lang, "solving", { side });
    if (solution.verdict !== "win") return t(lang, solution.verdict, { side });
    const line = solution.line.map((point) => nameOfPoint(position, point)).join(" ");
    return t(lang, "solved", { side, line });
  }

  private draw() {
    const { position, solution } = this;
    if (!position) return;
    const { lang } = position.options;
    this.toggle.checked = live;
    setText(this.title, t(lang, "analysis"));
    const won = typeof solution === "object" && solution.verdict === "win";
    this.solveButton.show([
      solution === "running" || won
        ? { label: t(lang, won ? "hideLine" : "stop"), run: () => this.dropSolution() }
        : { label: t(lang, "findWin"), run: () => this.solve(), disabled: !isOpen(position) },
    ]);
    setText(this.answer, this.answerText(position));
    // Its rows keep their room while empty, so that stepping does not make the panel jump.
    this.list.hidden = !live || !isOpen(position);
    setText(this.verdict, this.verdictText(position));
    this.verdict.classList.toggle("proven", Boolean(this.candidates[0]?.proven));
    for (const row of this.rows) row.draw(position);
  }

  /** A row is made once and rewritten, so that focus and a press outlast the engine's updates. */
  private row(rank: number) {
    const [move, value, line] = [h("b"), h("span", { class: "value" }), h("small")];
    const isPinned = () => samePoint(this.pinned?.move, this.candidates[rank]?.move);
    const hover = (hovered?: number) => (event: PointerEvent) => {
      if (event.pointerType !== "mouse") return;
      this.hovered = hovered;
      this.host.redraw();
    };
    const pin = () => {
      this.pinned = isPinned() ? undefined : this.candidates[rank];
      this.changed();
    };
    const events = { onclick: pin, onpointerenter: hover(rank), onpointerleave: hover() };
    const preview = h("button", { type: "button", ...events }, move, value, line);
    const play = h("button", {
      type: "button",
      onclick: () => this.host.play(this.candidates[rank]?.move ?? null),
    });
    const element = h("div", { class: "candidate" }, preview, play);
    const draw = (position: Position) => {
      const candidate = this.candidates[rank];
      element.style.visibility = candidate ? "" : "hidden";
      if (!candidate) return;
      const name = nameOfPoint(position, candidate.move);
      const rest = candidate.line
        .slice(1, PREVIEW_MOVES)
        .map((point) => nameOfPoint(position, point));
      setText(move, name);
      setText(value, this.value(candidate));
      setText(line, rest.join(" "));
      setText(play, t(position.options.lang, "play"));
      play.ariaLabel = t(position.options.lang, "playMove", { move: name });
      preview.ariaPressed = `${isPinned()}`;
    };
    return { element, draw };
  }
}
