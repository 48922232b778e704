import { signal } from "@preact/signals";
import { downloadedKb, type Job, startJob } from "../engine/client";
import { codeOf } from "../lib/errors";
import type { WorkerFailure } from "../lib/worker-client";
import type { Action, Game } from "../wasm/play";

/** An answer that came sooner would seem to be part of the player's own move. */
const PAUSE_MS = 200;
/** Up to this level answers are quick, and Move now would only flicker, unless one is delayed. */
const TOP_QUICK_LEVEL = 5;
const SLOW_MS = 500;

interface Question {
  level: number;
  strength: number | null;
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
  failure: Failure = "other";
  private readonly doing = signal<"idle" | "thinking" | "slow" | "failed">("idle");
  private readonly isLate = signal(false);
  private job?: Job<{ actions: Action[] }>;
  private timer?: ReturnType<typeof setTimeout>;

  get state() {
    return this.doing.value;
  }

  /** How many kilobytes have come of a download that keeps the player waiting, if one does. */
  get downloadedKb(): number | undefined {
    return this.isLate.value ? downloadedKb("play") : undefined;
  }

  async think(
    game: Game,
    { level, strength, budgetMs }: Question,
    deliver: (actions: Action[]) => void,
  ) {
    this.stop();
    const job = startJob("play", game, { level, strength, budgetMs: budgetMs ?? undefined });
    this.job = job;
    this.doing.value = level > TOP_QUICK_LEVEL ? "slow" : "thinking";
    this.timer = setTimeout(() => {
      this.doing.value = "slow";
      this.isLate.value = true;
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
    this.failure = failureOf(error);
    this.doing.value = "failed";
  }

  moveNow() {
    this.job?.finishNow();
  }

  stop() {
    clearTimeout(this.timer);
    this.isLate.value = false;
    this.job?.cancel();
    this.job = undefined;
    this.doing.value = "idle";
  }
}
