// Runs the coach's review over the current line, and keeps what it finds in the tree.
import type { Job } from "../../../engine/client";
import type { Review } from "../../../engine/coach-results";
import { Game } from "../../../wasm/play";
import type { TabHost } from "../tab";

interface Run {
  /** The way to the end of the line. */
  way: string;
  job?: Job<unknown>;
  soFar?: Review;
}

export class Reviewer {
  /** Whether a deep pass adds the better lines to the tree. */
  writesLines = false;
  failure?: unknown;
  run?: Run;

  constructor(
    private readonly host: Pick<TabHost, "game" | "engine" | "edit">,
    private readonly changed: () => void,
  ) {}

  /** She may browse meanwhile: the result goes to the line that was reviewed. */
  async start(deep: boolean) {
    this.stop();
    const run: Run = { way: this.host.game.view.endWay };
    this.run = run;
    this.failure = undefined;
    this.changed();
    try {
      await this.review(run, deep);
    } catch (error) {
      if (run === this.run) this.failure = error;
    }
    if (run === this.run) this.run = undefined;
    this.changed();
  }

  stop() {
    this.run?.job?.cancel();
    this.run = undefined;
  }

  private async review(run: Run, deep: boolean) {
    const { game, engine } = this.host;
    const save = await game.query("wholeLine");
    if (run !== this.run) return;
    // A step may have been on its way when she asked.
    run.way = game.view.endWay;
    const line = Game.load(save);
    const moves = line.moves();
    const job = engine.start("review", line, { deep, repeatable: true }, (soFar) => {
      run.soFar = soFar;
      this.changed();
    });
    line.free();
    run.job = engine.take(job);
    const found = await job.result;
    if (!found) return;
    const errors = found.moments.map(({ move, slip, proven, betterLine }) => ({
      number: move,
      slip,
      decisive: proven,
      betterLine,
    }));
    const writesLines = deep && this.writesLines;
    const review = { way: run.way, moves, chances: found.chances, errors, writesLines };
    await this.host.edit({ kind: "review", review });
  }
}
