// A worker of the pool. It is handed the module and the weights, so it downloads nothing.
import init, { Engine, Game, Job } from "../../pkg/full/wuziqi";
import { currentCall } from "../lib/worker-server";
import type { HelperService, HelperSetup } from "./messages";
import { workInSlices } from "./slices";

export async function helperService({ module, weights }: HelperSetup): Promise<HelperService> {
  await init({ module_or_path: module });
  const engine = new Engine();
  for (const [name, bytes] of weights) engine.loadWeights(name, bytes);
  return {
    async errand({ kind, save, options }, errand) {
      const call = currentCall();
      const game = Game.load(save);
      let job: Job | undefined;
      try {
        job = new Job(engine, kind, game, options);
        job.narrow(errand);
        await workInSlices(job.step.bind(job, engine), call);
        return job.result() as string | undefined;
      } finally {
        job?.free();
        game.free();
      }
    },
  };
}
