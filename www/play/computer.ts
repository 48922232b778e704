import { downloadedBytes, type Job, startJob, watchDownload } from "../engine/client";
import { codeOf } from "../lib/errors";
import type { WorkerFailure } from "../lib/worker-client";
import type { Action, Game } from "../wasm/play";

export const TOP_LEVEL = 7;
export const DEFAULT_LEVEL = 2;

/** An answer that came sooner would seem to be part of the player's own move. */
const PAUSE_MS = 200;
/** Up to this level answers are quick, and Move now would only flicker, unless one is delayed. */
const TOP_QUICK_LEVEL = 5;
const SLOW_MS = 500;

interface Question {
  level: number;
  /** How long its clock lets it think. */
  budgetMs: number | null;
}

/** Why the computer could not answer, as far as the player can do anything about it. */
export type Failure = "stalled" | "unreachable" | "out-of-memory" | "other";

export function failureOf(error: unknown): Failure {
  const code = codeOf(error) === "worker-failed" ? (error as WorkerFailure).reason : codeOf(error);
  return code === "stalled" || code === "unreachable" || code === "out-of-memory" ? code : "other";
}

/** One computer player's thinking. After `stop`, no answer to an earlier question arrives. */
export class Computer {
  state: "idle" | "thinking" | "slow" | "failed" = "idle";
  failure: Failure = "other";
  private job?: Job<{ actions: Action[] }>;
  private timer?: ReturnType<typeof setTimeout>;
  private stopWatching?: () => void;

  constructor(private readonly onState: (failed: boolean) => void) {}

  /** How many kilobytes have come of a download that keeps the player waiting, if one does. */
  get downloadedKb(): number | undefined {
    const bytes = this.stopWatching ? downloadedBytes("play") : null;
    return bytes === null ? undefined : Math.round(bytes / 1000);
  }

  async think(game: Game, { level, budgetMs }: Question, deliver: (actions: Action[]) => void) {
    this.stop();
    const job = startJob("play", game, { level, budgetMs: budgetMs ?? undefined });
    this.job = job;
    this.state = level > TOP_QUICK_LEVEL ? "slow" : "thinking";
    this.timer = setTimeout(() => {
      this.state = "slow";
      this.stopWatching = watchDownload(() => this.onState(false));
      this.onState(false);
    }, SLOW_MS);
    try {
      const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      const [answer] = await Promise.all([job.result, pause]);
      if (this.job !== job || !answer) return;
      this.stop();
      deliver(answer.actions);
    } catch (error) {
      if (this.job === job) this.fail(error);
    }
  }

  fail(error: unknown) {
    this.stop();
    this.state = "failed";
    this.failure = failureOf(error);
    this.onState(true);
  }

  moveNow() {
    this.job?.finishNow();
  }

  stop() {
    clearTimeout(this.timer);
    this.stopWatching?.();
    this.stopWatching = undefined;
    this.job?.cancel();
    this.job = undefined;
    this.state = "idle";
  }
}
