// The page's side of the two workers that all boards share. Each runs its jobs one at a time.
import { analysisWorkerUrl, engineUrl, fullUrl, weightUrls, workerUrl } from "wuziqi:assets";
import { type Call, WorkerClient } from "../lib/worker-client";
import type { EngineEvent, EngineService, Jobs, Setup } from "./messages";
import type { Pool } from "./pool";

export type * from "./results";
export type Job<Result> = Call<Result>;
/** `done` is false in progress, and in the result of a job that was finished early. */
export type JobResult<Kind extends keyof Jobs> = Jobs[Kind]["result"] & { done: boolean };

export const workerSettings = {
  keepWeights: false,
  /** Called when the engine goes on without its network. */
  onNoWeights: () => {},
};

const downloadListeners = new Set<() => void>();
let weightsMissing = false;

export function weightsAreMissing(): boolean {
  return weightsMissing;
}

/** How much has come of a download that this kind of job waits for, or null if there is none. */
export function downloadedBytes(kind: keyof Jobs): number | null {
  return workerFor(kind).downloaded;
}

/** Tells of each change in `downloadedBytes`. Returns the function that stops listening. */
export function watchDownload(listener: () => void): () => void {
  downloadListeners.add(listener);
  return () => downloadListeners.delete(listener);
}

class EngineWorker {
  downloaded: number | null = null;
  private pool?: Promise<Pool | undefined>;
  readonly client: WorkerClient<EngineService, EngineEvent>;

  constructor(scriptUrl: () => URL, wasmUrl: () => URL) {
    this.client = new WorkerClient({
      url: scriptUrl,
      setup: (): Setup => {
        // The wait for the worker's script is the start of the download.
        this.noteDownload(0);
        const { keepWeights } = workerSettings;
        const cores = navigator.hardwareConcurrency;
        return { wasmUrl: wasmUrl().href, weightUrls: weightUrls(), keepWeights, cores };
      },
      onEvent: (event) => {
        if (event.type === "weights") noteWeights(event.loaded);
        else if (event.type === "download") this.noteDownload(event.bytes);
        else this.loadPool().then((pool) => pool?.obey(event.order));
      },
      onFailure: () => {
        this.noteDownload(null);
        this.pool?.then((pool) => pool?.close());
      },
    });
  }

  /** If its code cannot be fetched, the worker does without helpers. */
  private loadPool(): Promise<Pool | undefined> {
    this.pool ??= import("./pool").then(
      ({ Pool }) => new Pool((report) => this.client.tell(report)),
      () => undefined,
    );
    return this.pool;
  }

  private noteDownload(bytes: number | null) {
    this.downloaded = bytes;
    for (const listener of downloadListeners) listener();
  }
}

function noteWeights(loaded: boolean) {
  weightsMissing = !loaded;
  if (weightsMissing) workerSettings.onNoWeights();
}

/** The jobs of the small module, which the first reply waits for. The full module has them all. */
const PLAY_JOBS: (keyof Jobs)[] = [
  "play",
  "balanced",
  "threats",
  "risk",
  "hint",
  "judge",
  "solve",
  "check",
];
const playWorker = new EngineWorker(workerUrl, engineUrl);
const analysisWorker = new EngineWorker(analysisWorkerUrl, fullUrl);

function workerFor(kind: keyof Jobs): EngineWorker {
  return PLAY_JOBS.includes(kind) ? playWorker : analysisWorker;
}

/**
 * Runs a job on a snapshot of the game. Progress comes about ten times a second. Other jobs may
 * wait behind this one, so cancel what is no longer wanted.
 */
export function startJob<Kind extends keyof Jobs>(
  kind: Kind,
  game: { save(): string },
  options?: Jobs[Kind]["options"],
  progress?: (soFar: JobResult<Kind>) => void,
): Job<JobResult<Kind>>;
export function startJob(
  kind: keyof Jobs,
  game: { save(): string },
  options: object = {},
  progress?: (soFar: never) => void,
): Job<unknown> {
  return workerFor(kind).client.start("run", [{ kind, save: game.save(), options }], progress);
}
