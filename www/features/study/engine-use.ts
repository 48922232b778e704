// A worker of the engine runs one job at a time, so the live analysis gives way to whatever she asks for.
import type { Job, startJob } from "../../engine/client";

export class EngineUse {
  /** Called when the engine is taken, and when it is free again. */
  changed = () => {};
  private readonly jobs = new Set<Job<unknown>>();
  private endless?: Job<unknown>;

  constructor(readonly start: typeof startJob) {}

  get isTaken(): boolean {
    return this.jobs.size > 0;
  }

  /** Counts a job until it has ended. An `endless` one is wound up when another is taken. */
  take<Result>(job: Job<Result>, { endless = false } = {}): Job<Result> {
    const release = () => {
      this.jobs.delete(job);
      this.changed();
    };
    this.endless?.finishNow();
    this.endless = endless ? job : undefined;
    this.jobs.add(job);
    this.changed();
    job.result.then(release, release);
    return job;
  }
}
