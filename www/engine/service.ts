// An engine's worker. It runs one job at a time, and reads its messages between slices.
import type { Job } from "../../pkg/engine/wuziqi";
import { currentCall, type ServedCall, serve } from "../lib/worker-server";
import type { EngineService, Setup } from "./messages";
import { WeightsLoader } from "./weights";
import { announcedDownload, workerWeights } from "./worker-weights";

/** What the engine module and the full module have in common. */
interface EngineModule<Engine, Game> {
  init(options: { module_or_path: Uint8Array }): Promise<unknown>;
  Engine: new () => Engine;
  Game: { load(save: string): Game };
  Job: new (engine: Engine, kind: string, game: Game, options: unknown) => RunningJob<Engine>;
}

interface EngineOf<Game> {
  weightsWanted(kind: string, game: Game, options: unknown): string | undefined;
  loadWeights(name: string, bytes: Uint8Array): void;
}

type RunningJob<Engine> = Pick<Job, "result" | "free"> & { step(engine: Engine): boolean };

/** Steps shorter than this follow each other with no pause. */
const SLICE_MS = 8;

async function work<Engine>(job: RunningJob<Engine>, engine: Engine, call: ServedCall) {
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

export function serveJobs<Engine extends EngineOf<Game>, Game extends { free(): void }>({
  init,
  Engine,
  Game,
  Job,
}: EngineModule<Engine, Game>) {
  serve(async (setup: Setup): Promise<EngineService> => {
    await init({ module_or_path: await announcedDownload(setup.wasmUrl) });
    const engine = new Engine();
    const weights = new WeightsLoader(engine, workerWeights(setup));
    return {
      async run({ kind, save, options }) {
        const call = currentCall();
        const game = Game.load(save);
        let job: RunningJob<Engine> | undefined;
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
}
