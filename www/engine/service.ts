// What an engine's worker offers the page: one job at a time.
import { currentCall } from "../lib/worker-server";
import type { EngineService, JobRequest, Setup } from "./messages";
import { workInSlices } from "./slices";
import { WeightsLoader } from "./weights";
import { announcedDownload, workerWeights } from "./worker-weights";

/** What the engine module and the full module have in common. */
interface EngineModule<Engine, Game, Job> {
  init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  Engine: new () => Engine;
  Game: { load(save: string): Game };
  Job: new (engine: Engine, kind: string, game: Game, options: unknown) => Job;
}

interface EngineOf<Game> {
  weightsWanted(kind: string, game: Game, options: unknown): string | undefined;
  loadWeights(name: string, bytes: Uint8Array): void;
}

interface JobOf<Engine> {
  step(engine: Engine): boolean;
  result(): unknown;
  free(): void;
}

/** See `Lender`, which only the full module can use. */
interface Helpers<Job> {
  addWeights(name: string, bytes: Uint8Array): void;
  keepBusy(job: Job, request: JobRequest): void;
  endJob(): void;
}

export async function engineService<
  Engine extends EngineOf<Game>,
  Game extends { free(): void },
  Job extends JobOf<Engine>,
>(
  { init, Engine, Game, Job }: EngineModule<Engine, Game, Job>,
  setup: Setup,
  findHelpers?: (module: WebAssembly.Module) => Helpers<NoInfer<Job>>,
): Promise<EngineService> {
  const module = await WebAssembly.compile(await announcedDownload(setup.wasmUrl));
  await init({ module_or_path: module });
  const engine = new Engine();
  const helpers = findHelpers?.(module);
  const loadWeights = (name: string, bytes: Uint8Array) => {
    engine.loadWeights(name, bytes);
    helpers?.addWeights(name, bytes);
  };
  const weights = new WeightsLoader({ loadWeights }, workerWeights(setup));
  return {
    async run(request) {
      const { kind, save, options } = request;
      const call = currentCall();
      const game = Game.load(save);
      let job: Job;
      try {
        const loading = weights.load(engine.weightsWanted(kind, game, options));
        if (loading) await Promise.race([loading, call.stopped]);
        if (call.stop === "cancel") return undefined;
        job = new Job(engine, kind, game, options);
      } finally {
        game.free();
      }
      const soFar = (done: boolean) => ({ ...(job.result() as object), done });
      const betweenSlices = () => {
        helpers?.keepBusy(job, request);
        call.progress(() => soFar(false));
      };
      try {
        return soFar(await workInSlices(() => job.step(engine), call, betweenSlices));
      } finally {
        helpers?.endJob();
        job.free();
      }
    },
  };
}
