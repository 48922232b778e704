// What the engine's worker offers the page: one job at a time, in slices.
import type * as wasm from "../../pkg/engine/wuziqi";
import { announce, currentCall, listen, type ServedCall } from "../lib/worker-server";
import type { EngineEvent, EngineService, JobRequest, Setup, SubtaskAnswer } from "./messages";
import { WeightsLoader } from "./weights";
import { announcedDownload, workerBooks, workerWeights } from "./worker-weights";

export type EngineModule = Pick<typeof wasm, "Engine" | "Game" | "Job"> & {
  init: typeof wasm.default;
};

/** Steps shorter than this follow each other with no pause. */
const SLICE_MS = 8;

/** Hands out a job's subtasks. The job never waits for one, so a slow helper only costs time. */
function delegator(job: wasm.Job, request: JobRequest, { id }: ServedCall, helpers: number) {
  let waiting = 0;
  listen(({ jobId, subtask, answer }: SubtaskAnswer) => {
    if (jobId !== id) return;
    waiting--;
    if (answer === undefined) helpers = 0;
    else job.receive(subtask, answer);
  });
  return () => {
    // Each helper has one to run, and one to go on with.
    for (; waiting < 2 * helpers; waiting++) {
      const subtask = job.delegate(waiting < helpers);
      if (!subtask) return;
      announce<EngineEvent>({ type: "subtask", jobId: id, request: { ...request, subtask } });
    }
  };
}

export async function engineService(module: EngineModule, setup: Setup): Promise<EngineService> {
  await module.init({ module_or_path: await announcedDownload(setup.wasmUrl) });
  const engine = new module.Engine((navigator as { deviceMemory?: number }).deviceMemory);
  const weights = new WeightsLoader(engine, workerWeights(setup));
  const books = new WeightsLoader(
    { loadWeights: (_, bytes) => engine.loadBooks(bytes) },
    workerBooks(setup),
  );

  /** Also tells whether the job has the weights that it wants. */
  async function start({ kind, save, options }: JobRequest, call: ServedCall) {
    const game = module.Game.load(save);
    try {
      const wanted = () => engine.weightsWanted(kind, game, options);
      const loading = weights.load(wanted());
      if (loading) await Promise.race([loading, call.stopped]);
      const wantsBooks = !call.stop && engine.wantsBooks(kind, game, options);
      if (wantsBooks) await Promise.race([books.load(setup.booksUrl), call.stopped]);
      return { hasWeights: !wanted(), job: new module.Job(engine, kind, game, options) };
    } finally {
      game.free();
    }
  }

  /** Tells whether the job was done, and not stopped. */
  async function work(job: wasm.Job, call: ServedCall, betweenSlices?: () => void) {
    while (call.stop !== "cancel") {
      const pauseAt = performance.now() + SLICE_MS;
      do {
        if (job.step(engine)) return true;
      } while (performance.now() < pauseAt);
      await call.breathe();
      if (call.stop) break;
      betweenSlices?.();
    }
    return false;
  }

  return {
    async run(request) {
      const call = currentCall();
      const { job, hasWeights } = await start(request, call);
      // A helper must evaluate as the job's own engine does.
      const delegate = delegator(job, request, call, hasWeights ? setup.helpers : 0);
      const soFar = (done: boolean) => ({ ...(job.result() as object), done });
      const betweenSlices = () => {
        delegate();
        call.progress(() => soFar(false));
      };
      try {
        return soFar(await work(job, call, betweenSlices));
      } finally {
        listen(() => {});
        announce<EngineEvent>({ type: "job-ended" });
        job.free();
      }
    },

    async help(request) {
      const call = currentCall();
      const { job, hasWeights } = await start(request, call);
      try {
        job.narrow(request.subtask);
        return hasWeights && (await work(job, call)) ? (job.result() as string) : undefined;
      } finally {
        job.free();
      }
    },
  };
}
