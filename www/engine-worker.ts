// The engine's worker. It runs one job at a time, and reads its messages between slices.
import init, { Engine, Game, Job } from "../pkg/engine/wuziqi";
import type { EngineService, Setup } from "./engine/messages";
import { WeightsLoader } from "./engine/weights";
import { announcedDownload, workerWeights } from "./engine/worker-weights";
import { currentCall, type ServedCall, serve } from "./lib/worker-server";

/** Steps shorter than this follow each other with no pause. */
const SLICE_MS = 8;

async function work(job: Job, engine: Engine, call: ServedCall) {
  const soFar = (done: boolean) => ({ ...(job.result() as object), done });
  for (;;) {
    const pauseAt = performance.now() + SLICE_MS;
    do {
      if (job.step(engine)) return soFar(true);
    } while (performance.now() < pauseAt);
    call.progress(() => soFar(false));
    await call.breathe();
    if (call.stop) return soFar(false);
  }
}

serve(async (setup: Setup): Promise<EngineService> => {
  await init({ module_or_path: await announcedDownload(setup.wasmUrl) });
  const engine = new Engine();
  const weights = new WeightsLoader(engine, workerWeights(setup));
  return {
    async run({ kind, save, options }) {
      const call = currentCall();
      const game = Game.load(save);
      let job: Job | undefined;
      try {
        const loading = weights.load(engine.weightsWanted(kind, game, options));
        if (loading) await Promise.race([loading, call.stopped]);
        if (call.stop === "cancel") return undefined;
        job = new Job(engine, kind, game, options);
        return await work(job, engine, call);
      } finally {
        job?.free();
        game.free();
      }
    },
  };
});
