// The analysis worker's helpers: more workers, which share no memory with it. The job decides what
// they do. It never waits for one, so a helper that is slow, or cannot start, only costs time.
import type { Job } from "../../pkg/full/wuziqi";
import { type Call, WorkerClient } from "../lib/worker-client";
import type { HelperService, HelperSetup, JobRequest } from "./messages";

const MOST_HELPERS = 3;
/** One errand to run, and one to go on with. */
const ERRANDS_A_HELPER = 2;
/** Helpers that have had no work for this long give their memory back. */
const IDLE_MS = 20_000;

type Lender = Pick<Job, "lend" | "awaits" | "receive">;

interface Helper {
  client: WorkerClient<HelperService>;
  /** Its calls, each with its errand. */
  calls: Map<Call<string | undefined>, string>;
}

export class Pool {
  private helpers: Helper[];
  private readonly weights = new Map<string, Uint8Array>();
  private idleTimer?: ReturnType<typeof setTimeout>;

  /** `cores` counts the one that the job's own worker uses. A helper starts with its first errand. */
  constructor(script: URL, module: WebAssembly.Module, cores: number) {
    const setup = (): HelperSetup => ({ module, weights: this.weights });
    this.helpers = Array.from({ length: Math.min(cores - 1, MOST_HELPERS) }, () => ({
      client: new WorkerClient({ url: () => script, setup }),
      calls: new Map(),
    }));
  }

  /** A helper must evaluate as the job's own engine does, so all start afresh with these too. */
  addWeights(name: string, bytes: Uint8Array) {
    this.weights.set(name, bytes);
    this.close();
  }

  /** Takes back the errands that the job no longer needs, and hands out new ones. */
  keepBusy(job: Lender, request: JobRequest) {
    this.recall((errand) => !job.awaits(errand));
    for (let held = 0; held < ERRANDS_A_HELPER; held++) {
      for (const helper of this.helpers.filter(({ calls }) => calls.size === held)) {
        const errand = job.lend(held === 0);
        if (errand) this.lend(helper, job, request, errand);
      }
    }
  }

  /** After this the job hears nothing more, so it may be freed. */
  endJob() {
    this.recall(() => true);
    this.idleTimer ??= setTimeout(() => this.close(), IDLE_MS);
  }

  private async lend(helper: Helper, job: Lender, request: JobRequest, errand: string) {
    clearTimeout(this.idleTimer);
    this.idleTimer = undefined;
    const call = helper.client.start("errand", [request, errand]);
    helper.calls.set(call, errand);
    const answer = await call.result.catch(() => this.giveUpOn(helper));
    if (helper.calls.delete(call) && answer) job.receive(errand, answer);
  }

  private giveUpOn(helper: Helper): undefined {
    this.helpers = this.helpers.filter((other) => other !== helper);
    helper.client.close();
  }

  private recall(isUnwanted: (errand: string) => boolean) {
    for (const { calls } of this.helpers) {
      for (const [call, errand] of calls) {
        if (!isUnwanted(errand)) continue;
        calls.delete(call);
        call.cancel();
      }
    }
  }

  private close() {
    this.recall(() => true);
    for (const { client } of this.helpers) client.close();
  }
}
