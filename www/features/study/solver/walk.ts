// A walk through a proof: she picks any defence, and the solver answers it.
import type { Job, ProofStep } from "../../../engine/client";
import { type Point, samePoint } from "../../../view/scene";
import { Game, type Verdict } from "../../../wasm/play";
import type { EngineUse } from "../engine-use";
import type { Weapons } from "./inquirer";

interface Stage {
  /** The attacker's and the defender's moves in turn, up to the attacker's next. */
  path: Point[];
  /** The most moves that the attacker should need from here. */
  within?: number;
  step?: ProofStep;
  isComplete: boolean;
}

export class Walk {
  failure?: unknown;
  private stage: Stage;
  private readonly earlier: Stage[] = [];
  private job?: Job<unknown>;

  /** `save` is of the position in which the side to move wins. */
  constructor(
    private readonly engine: EngineUse,
    private readonly start: { save: string; weapons: Weapons; within?: number },
    private readonly changed: () => void,
  ) {
    this.stage = { path: [], within: start.within, isComplete: false };
    this.search();
  }

  get step(): ProofStep | undefined {
    return this.stage.step;
  }

  get isSearching(): boolean {
    return Boolean(this.job);
  }

  /** The attacker's move, once it is known. */
  get attack(): Point | undefined {
    return this.step?.solution.line[0];
  }

  /** Every move so far. */
  get moves(): Point[] {
    const { attack, stage } = this;
    return attack ? [...stage.path, attack] : stage.path;
  }

  /** The moves so far, and the longest defence from there to the five. */
  get wholeLine(): Point[] {
    return [...this.stage.path, ...(this.step?.solution.line ?? [])];
  }

  get isWon(): boolean {
    return this.step?.solution.winIn === 1;
  }

  get canGoBack(): boolean {
    return this.earlier.length > 0;
  }

  /** The defence that lasts longest, or else the one that the proof's own line has. */
  get bestDefence(): Point | undefined {
    return this.step?.defences[0]?.move ?? this.step?.solution.line[1];
  }

  /** Answers as the referee does. Nothing is played before the attacker's move is known. */
  defend(point: Point): Verdict | undefined {
    if (!this.attack) return undefined;
    const verdict = this.check(point);
    if (verdict !== "played") return verdict;
    const listed = this.step?.defences.find(({ move }) => samePoint(move, point));
    const path = [...this.moves, point];
    this.earlier.push(this.stage);
    this.stage = { path, within: listed?.winIn ?? undefined, isComplete: false };
    this.search();
    return verdict;
  }

  back() {
    const stage = this.earlier.pop();
    if (!stage) return;
    this.stage = stage;
    this.stop();
    this.failure = undefined;
    if (!stage.isComplete) this.search();
  }

  stop() {
    this.job?.cancel();
    this.job = undefined;
  }

  private check({ x, y }: Point): Verdict {
    const game = Game.load(this.start.save);
    for (const move of this.moves) game.click(move.x, move.y);
    const verdict = game.check(x, y);
    game.free();
    return verdict;
  }

  private async search() {
    const { stage } = this;
    const { save, weapons } = this.start;
    const learn = (step: ProofStep) => {
      stage.step = step;
      this.changed();
    };
    this.stop();
    const options = { weapons, path: stage.path, within: stage.within };
    const job = this.engine.start("proof", { save: () => save }, options, learn);
    this.job = this.engine.take(job, { endless: true });
    try {
      const step = await job.result;
      if (!step) return;
      stage.step = step;
      stage.isComplete = step.done;
    } catch (error) {
      this.failure = error;
    }
    if (job === this.job) this.job = undefined;
    this.changed();
  }
}
