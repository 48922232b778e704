// The Analysis tab: the engine's best lines, and the controls that steer it.
import type { Candidate } from "../../../engine/client";
import { fill, h, setText } from "../../../lib/dom";
import type { Lang } from "../../../lib/i18n";
import { studyText as t } from "../../../locales/text";
import { resultText } from "../../../play/status";
import { ButtonRow } from "../../../ui/buttons";
import { keepingFocus } from "../../../ui/controls";
import { field, select } from "../../../ui/dialog";
import { sideName } from "../../../view/names";
import { type Mark, numberedLine, opposite, type Point, samePoint } from "../../../view/scene";
import { keyOf, nameOfPoint, type Position, sideToMove } from "../position";
import { MOVES_TAB, type Tab, type TabHost, type TabOverlay } from "../tab";
import { compact, engineDownload, engineFailure } from "../words";
import { Analyst, BRIEF_SECONDS, MOST_LINES, PACES, type Pace, type Steer } from "./analyst";
import { CandidateRow, type RowActions, valueOfCandidate } from "./candidate-row";

/** How much of an unproven line is shown or added. Its far end is guesswork. */
const TRUSTED_MOVES = 12;
const STEERS = ["exclude", "only"] as const;

function trusted({ line, proven }: Candidate): Point[] {
  return proven ? line : line.slice(0, TRUSTED_MOVES);
}

export class AnalysisTab implements Tab {
  readonly name = "analysis";
  readonly element: HTMLElement;
  private readonly analyst: Analyst;
  private readonly verdict = h("p", { class: "finding" });
  private readonly figures = h("p", { class: "figures" });
  private readonly running = new ButtonRow("study-actions");
  /** One more than the lines, for the move that was played. */
  private readonly rows: CandidateRow[];
  private readonly controls = h("div", { class: "study-section" });

  private position?: Position;
  private key = "";
  private wasOpened = false;
  private isOnBoard = false;
  /** The move whose line stays on the board, and the row under the mouse. */
  private pinned?: Point;
  private hovered?: CandidateRow;
  /** The list that a picked point goes on. */
  private steering?: Steer;
  /** What the controls were last drawn for. Drawing them again would close an open list. */
  private drawn = "";

  constructor(private readonly host: TabHost) {
    this.analyst = new Analyst(host.engine, () => this.redraw());
    const actions: RowActions = {
      pick: ({ move }) => {
        if (this.pick(move)) return;
        this.pinned = samePoint(move, this.pinned) ? undefined : move;
        this.hovered = undefined;
        this.redraw();
      },
      hover: (row) => {
        this.hovered = row;
        host.redraw();
      },
      play: ({ move }) => host.play(move),
      add: (candidate) => host.edit({ kind: "line", moves: trusted(candidate) }),
    };
    this.rows = Array.from({ length: MOST_LINES + 1 }, () => new CandidateRow(actions));
    this.element = h(
      "section",
      { class: "study-section analysis" },
      h("div", { class: "lead" }, h("div", {}, this.verdict, this.figures), this.running.element),
      h("div", { class: "candidates" }, ...this.rows.map(({ element }) => element)),
      this.controls,
    );
  }

  label(lang: Lang): string {
    return t(lang, "analysisTab");
  }

  show(position: Position, isOpen: boolean) {
    const key = keyOf(position);
    if (key !== this.key || !isOpen) {
      this.escape();
      this.hovered = undefined;
    }
    this.key = key;
    this.position = position;
    this.wasOpened ||= isOpen;
    // A phone shows the tree in this tab's place, and she wants both.
    this.isOnBoard = isOpen || (this.wasOpened && this.host.openTab === MOVES_TAB);
    this.analyst.show(position, this.isOnBoard);
    this.draw();
  }

  overlay(): TabOverlay {
    const { position, analyst, steering } = this;
    if (!position || !this.isOnBoard) return {};
    const { lang } = position.options;
    const pinned = this.listed().find(({ move }) => samePoint(move, this.pinned));
    const shown = steering ? undefined : (this.hovered?.candidate ?? pinned);
    if (shown) {
      return { alone: true, stones: numberedLine(trusted(shown), position.game.status().turn) };
    }
    const isQuiet = analyst.settings.pace === "off" && !analyst.isThinking;
    const discs = (isQuiet ? [] : this.listed()).map((candidate, place): Mark => {
      const value = valueOfCandidate(lang, candidate);
      const key = place < analyst.lines.length ? "candidate" : "playedCandidate";
      const label = t(lang, key, { rank: place + 1, value });
      return { ...candidate.move, shape: "disc", tone: "engine", text: value, label };
    });
    const steered = STEERS.flatMap((how) =>
      analyst.steered(how).map((point): Mark => {
        const shape = how === "only" ? "square" : "cross";
        return { ...point, shape, tone: "engine", label: t(lang, `marked-${how}`) };
      }),
    );
    return { marks: [...steered, ...discs], pointing: Boolean(steering) };
  }

  pick(point: Point): boolean {
    const { steering, position } = this;
    if (!steering || !position) return false;
    const { game } = position;
    if (!game.cells()[point.y * game.width + point.x]) this.analyst.steer(steering, point);
    return true;
  }

  escape() {
    this.pinned = undefined;
    this.steering = undefined;
  }

  stop() {
    this.analyst.pause();
    this.position = undefined;
  }

  private listed(): Candidate[] {
    const { lines, played } = this.analyst;
    return played && !lines.includes(played) ? [...lines, played] : lines;
  }

  private redraw() {
    if (!this.position) return;
    this.draw();
    this.host.redraw();
  }

  private draw() {
    const { position, analyst } = this;
    if (!position) return;
    const { lang } = position.options;
    const { analysis, played } = analyst;
    setText(this.verdict, this.verdictText(position));
    this.verdict.classList.toggle("bad", Boolean(analyst.failure));
    const figures = analysis && {
      depth: analysis.depth,
      nodes: compact(lang, analysis.nodes),
      speed: compact(lang, analysis.nodesPerSecond),
    };
    setText(this.figures, figures ? t(lang, "figures", figures) : "");
    const deeper = {
      label: t(lang, analysis ? "goDeeper" : "analyse"),
      run: () => analyst.goDeeper(),
      disabled: analyst.isExhausted || Boolean(position.game.status().result),
    };
    const stop = { label: t(lang, "stop"), run: () => analyst.stop() };
    this.running.show([analyst.isThinking ? stop : deeper]);

    const listed = this.listed();
    for (const [place, row] of this.rows.entries()) {
      const candidate = listed[place];
      const isPinned = samePoint(candidate?.move, this.pinned);
      row.show(position, candidate, { isPlayed: candidate === played, isPinned });
    }
    this.drawControls(position);
  }

  private verdictText(position: Position): string {
    const { game, options } = position;
    const { lang, look } = options;
    const { analyst } = this;
    const { turn, result } = game.status();
    const [best] = analyst.lines;
    if (result) return resultText({ game }, options);
    if (analyst.failure) return engineFailure(lang, analyst.failure);
    if (!best) {
      if (this.host.engine.isTaken) return t(lang, "engineBusy");
      if (!analyst.isThinking) return t(lang, "notAnalysed");
      return engineDownload(lang) ?? t(lang, "thinking");
    }
    // A move that was left out may do better than the best of the rest.
    const isSteered = STEERS.some((how) => analyst.steered(how).length > 0);
    if (!best.proven || (isSteered && best.proven !== "win")) {
      return t(lang, "chances", { side: sideToMove(position) });
    }
    if (best.proven === "draw") return t(lang, "drawn");
    const side = sideName(lang, best.proven === "win" ? turn : opposite(turn), look);
    return best.winIn ? t(lang, "winsIn", { side, count: best.winIn }) : t(lang, "wins", { side });
  }

  private drawControls(position: Position) {
    const { analyst, steering } = this;
    const { lang, labels } = position.options;
    const steered = STEERS.map((how) => analyst.steered(how));
    const state = JSON.stringify([lang, labels, analyst.settings, steering, steered]);
    if (state === this.drawn) return;
    this.drawn = state;
    const toggles = STEERS.map((how) => {
      const onclick = () => {
        this.steering = how === steering ? undefined : how;
        this.redraw();
      };
      const pressed = { "aria-pressed": `${how === steering}` };
      return h("button", { type: "button", name: how, onclick, ...pressed }, t(lang, how));
    });
    keepingFocus(this.controls, () =>
      fill(
        this.controls,
        h("div", { class: "actions study-actions" }, ...toggles),
        steering && h("p", { class: "note", role: "status" }, t(lang, `hint-${steering}`)),
        ...STEERS.map((how) => this.steeredList(position, how)),
        this.settingFields(lang),
      ),
    );
  }

  private steeredList(position: Position, how: Steer): HTMLElement | false {
    const { lang } = position.options;
    const chips = this.analyst.steered(how).map((point) => {
      const move = nameOfPoint(position, point);
      const onclick = () => this.analyst.steer(how, point);
      const spoken = { "aria-label": t(lang, "unsteer", { move }) };
      return h("button", { type: "button", onclick, ...spoken }, `${move} ×`);
    });
    const caption = h("span", { class: "note" }, t(lang, `list-${how}`));
    return chips.length > 0 && h("div", { class: "study-chips" }, caption, ...chips);
  }

  private settingFields(lang: Lang): HTMLElement {
    const { analyst } = this;
    const counts = Array.from({ length: MOST_LINES }, (_, index) => `${index + 1}`);
    const lines = select(
      "lines",
      counts.map((each) => [each, each]),
      `${analyst.settings.lines}`,
    );
    lines.addEventListener("change", () => analyst.configure({ lines: Number(lines.value) }));
    const paceName = (pace: Pace) => t(lang, `pace-${pace}`, { count: BRIEF_SECONDS });
    const pace = select(
      "pace",
      PACES.map((each) => [each, paceName(each)]),
      analyst.settings.pace,
    );
    pace.addEventListener("change", () => analyst.configure({ pace: pace.value as Pace }));
    const fields = [field(t(lang, "lines"), lines), field(t(lang, "pace"), pace)];
    return h("div", { class: "study-fields" }, ...fields);
  }
}
