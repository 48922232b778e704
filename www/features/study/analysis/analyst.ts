// The live analysis: what the engine is asked about the position on show, and what it has said.
import type { Analysis, Candidate, Job } from "../../../engine/client";
import { store } from "../../../lib/store";
import { type Point, samePoint } from "../../../view/scene";
import type { Game } from "../../../wasm/play";
import type { EngineUse } from "../engine-use";
import { keyOf, type Position, playedNext } from "../position";
import { Recent } from "../recent";

export const MOST_LINES = 10;
export const BRIEF_SECONDS = 8;
export const PACES = ["off", "brief", "endless"] as const;
/** The cursor must rest this long before the engine starts. */
export const SETTLE_MS = 150;

export type Pace = (typeof PACES)[number];
export type Steer = "exclude" | "only";

interface Settings {
  lines: number;
  pace: Pace;
}

const stored = store<Settings>("study-analysis", 1, ({ lines, pace }) => {
  const known = PACES.find((each) => each === pace);
  const isCount = typeof lines === "number" && Number.isInteger(lines);
  if (!known || !isCount || lines < 1 || lines > MOST_LINES) throw new Error("Unknown settings.");
  return { lines, pace: known };
});

/** What is known of one position under one steering. */
interface Finding {
  analysis?: Analysis;
  /** How many lines were asked of it. */
  lines: number;
  /** Scores of the moves that have followed it in the tree, where they are none of the lines. */
  played: Candidate[];
  /** Set when a search has ended, with the question that it answered. */
  rest?: { why: "time" | "stopped" | "exhausted"; lines: number; also?: Point };
}

interface Notes extends Record<Steer, Point[]> {
  findings: Map<string, Finding>;
}

function covers({ move, twins }: Candidate, point: Point): boolean {
  return [move, ...twins].some((each) => samePoint(each, point));
}

/** The points that an opening's stage allows, or none if it allows all. */
function stagePoints(game: Game): Point[] {
  if (!game.opening()) return [];
  const empty = [...game.cells()].flatMap((cell, index) =>
    cell ? [] : [{ x: index % game.width, y: Math.floor(index / game.width) }],
  );
  const allowed = empty.filter(({ x, y }) => game.check(x, y) === "played");
  return allowed.length < empty.length ? allowed : [];
}

export class Analyst {
  settings: Settings = stored.read() ?? { lines: 3, pace: "brief" };
  /** Why the last search failed. */
  failure?: unknown;
  private readonly known = new Recent<Notes>(() => ({
    exclude: [],
    only: [],
    findings: new Map(),
  }));
  private notes = this.known.visit("");
  private position?: Position;
  private key = "";
  private isWanted = false;
  /** Whether she has asked for more in this position than the pace gives. */
  private goesDeeper = false;
  private running?: { question: string; timer: ReturnType<typeof setTimeout>; job?: Job<unknown> };

  constructor(
    private readonly engine: EngineUse,
    private readonly changed: () => void,
  ) {
    engine.changed = () => this.carryOn();
  }

  get isThinking(): boolean {
    return Boolean(this.running);
  }

  get isExhausted(): boolean {
    return this.finding.rest?.why === "exhausted";
  }

  get analysis(): Analysis | undefined {
    return this.finding.analysis;
  }

  get lines(): Candidate[] {
    return this.analysis?.lines.slice(0, this.settings.lines) ?? [];
  }

  /** The score of the move that follows in the tree, which may be one of the lines. */
  get played(): Candidate | undefined {
    const point = this.position && playedNext(this.position.view);
    const scored = [...(this.analysis?.lines ?? []), ...this.finding.played];
    return point && scored.find((candidate) => covers(candidate, point));
  }

  steered(how: Steer): Point[] {
    return this.notes[how];
  }

  /** With `isWanted` false it keeps what it knows, and does not think. */
  show(position: Position, isWanted: boolean) {
    const key = keyOf(position);
    if (key !== this.key) {
      this.notes = this.known.visit(key);
      this.goesDeeper = false;
      this.failure = undefined;
    }
    this.key = key;
    this.position = position;
    this.isWanted = isWanted;
    this.plan();
  }

  /** Ends all work until `show`. */
  pause() {
    this.isWanted = false;
    this.cancel();
  }

  configure(change: Partial<Settings>) {
    this.settings = { ...this.settings, ...change };
    stored.write(this.settings);
    if (change.pace) this.goesDeeper = false;
    if (this.finding.rest?.why === "stopped") this.finding.rest = undefined;
    this.carryOn();
  }

  /** Puts a point on one of the two lists and takes it off the other, or takes it off again. */
  steer(how: Steer, point: Point) {
    const { notes } = this;
    const isOther = (each: Point) => !samePoint(each, point);
    const isNew = notes[how].every(isOther);
    notes.exclude = notes.exclude.filter(isOther);
    notes.only = notes.only.filter(isOther);
    if (isNew) notes[how].push(point);
    this.carryOn();
  }

  stop() {
    this.goesDeeper = false;
    this.finding.rest = { why: "stopped", lines: this.settings.lines };
    this.carryOn();
  }

  /** Thinks about this position until it is stopped. */
  goDeeper() {
    this.goesDeeper = true;
    this.failure = undefined;
    this.finding.rest = undefined;
    this.carryOn();
  }

  private get steering(): string {
    return JSON.stringify([this.notes.exclude, this.notes.only]);
  }

  private get finding(): Finding {
    const { findings } = this.notes;
    const finding = findings.get(this.steering) ?? { lines: 0, played: [] };
    findings.set(this.steering, finding);
    return finding;
  }

  private get isEndless(): boolean {
    return this.goesDeeper || this.settings.pace === "endless";
  }

  private carryOn() {
    this.plan();
    this.changed();
  }

  private hasWork({ game, view }: Position): boolean {
    const { rest } = this.finding;
    if (game.status().result || this.failure || this.engine.isTaken) return false;
    if (this.settings.pace === "off" && !this.goesDeeper) return false;
    if (!rest) return true;
    if (rest.why === "stopped") return false;
    const also = playedNext(view);
    const isUnscored = also && !this.played && !samePoint(also, rest.also);
    if (isUnscored || rest.lines < this.settings.lines) return true;
    return rest.why === "time" && this.isEndless;
  }

  /** Starts, keeps or cancels the one search, as things now stand. */
  private plan() {
    const { position } = this;
    if (!position || !this.isWanted || !this.hasWork(position)) {
      this.cancel();
      return;
    }
    const also = playedNext(position.view);
    const asked = [this.key, this.steering, this.settings.lines, also, this.isEndless];
    const question = JSON.stringify(asked);
    if (question === this.running?.question) return;
    this.cancel();
    this.running = { question, timer: setTimeout(() => this.search(also), SETTLE_MS) };
  }

  private cancel() {
    clearTimeout(this.running?.timer);
    this.running?.job?.cancel();
    this.running = undefined;
  }

  private async search(also?: Point) {
    const { running, position, finding, notes, isEndless } = this;
    if (!running || !position) return;
    const { lines } = this.settings;
    const only = notes.only.length > 0 ? notes.only : stagePoints(position.game);
    const timeMs = isEndless ? undefined : BRIEF_SECONDS * 1000;
    const options = { lines, also, exclude: notes.exclude, only, timeMs };
    const job = this.engine.start("analyse", position.game, options, (soFar) => {
      learn(finding, soFar, lines);
      this.changed();
    });
    running.job = job;
    try {
      const result = await job.result;
      if (!result) return;
      learn(finding, result, lines, isEndless);
      finding.rest = { why: isEndless ? "exhausted" : "time", lines, also };
    } catch (error) {
      if (running === this.running) this.failure = error;
    }
    if (running === this.running) this.running = undefined;
    this.carryOn();
  }
}

/** A search that starts again is shallow at first, and must not replace what is known. */
function learn(finding: Finding, analysis: Analysis, lines: number, isFinal = false) {
  const { also } = analysis;
  const isDeeper = isFinal || analysis.depth >= (finding.analysis?.depth ?? 0);
  if (also && (isDeeper || !finding.played.some((known) => covers(known, also.move)))) {
    finding.played = [also, ...finding.played.filter((known) => !covers(known, also.move))];
  }
  if (analysis.lines.length === 0 || !(isDeeper || lines > finding.lines)) return;
  finding.analysis = analysis;
  finding.lines = lines;
}
