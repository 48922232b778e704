// The engine runs one job at a time, so the live analysis gives way to the solver and the review.
import { batch, computed, signal } from "@preact/signals";
import { type Job, type JobResult, startJob } from "../../engine/client";
import type { Jobs } from "../../engine/messages";
import { lang } from "../../locales/text";
import * as engineWords from "../../play/attempt/engine-words";

/** A test puts a scripted engine here. */
export const engine = { start: startJob };

/** Runs one job at a time: starting another cancels the one before. */
export class Search {
  private readonly job = signal<Job<unknown> | undefined>(undefined);
  readonly isRunning = computed(() => this.job.value !== undefined);
  /** Why the last job failed. */
  readonly failure = signal<unknown>(undefined);

  /** `learn` gets each progress, and the result. A job that is stopped or fails resolves empty. */
  async start<Kind extends keyof Jobs>(
    kind: Kind,
    save: string,
    options: Jobs[Kind]["options"],
    learn: (soFar: JobResult<Kind>) => void,
  ): Promise<JobResult<Kind> | null> {
    const job = engine.start(kind, { save: () => save }, options, learn);
    batch(() => {
      this.stop();
      this.job.value = job;
    });
    try {
      const result = await job.result;
      if (result) learn(result);
      return result;
    } catch (error) {
      if (job === this.job.peek()) this.failure.value = error;
      return null;
    } finally {
      if (job === this.job.peek()) this.job.value = undefined;
    }
  }

  finishNow() {
    this.job.peek()?.finishNow();
  }

  stop() {
    this.job.peek()?.cancel();
    this.job.value = undefined;
    this.failure.value = undefined;
  }
}

export const solving = new Search();
export const reviewing = new Search();
export const isEngineTaken = computed(() => solving.isRunning.value || reviewing.isRunning.value);

export const failureText = (error: unknown) => engineWords.failureText(lang.value, error);
export const downloadText = () => engineWords.downloadText(lang.value, "analyse");
