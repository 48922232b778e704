// The page's side of the two workers that all boards share. Each runs its jobs one at a time.
import { booksUrl, engineUrl, fullUrl, weightUrls, workerUrl } from "wuziqi:assets";
import { signal } from "@preact/signals";
import { type Call, WorkerClient } from "../lib/worker-client";
import { jobNeedsFull } from "../wasm/play";
import type { EngineEvent, EngineService, Jobs, Setup, SubtaskAnswer } from "./messages";
import { helperPool } from "./pool";

export type * from "../../pkg/engine/wuziqi";
export type Job<Result> = Call<Result>;
/** `done` is false in progress, and in the result of a job that was finished early. */
export type JobResult<Kind extends keyof Jobs> = Jobs[Kind]["result"] & { done: boolean };

export const workerSettings = {
  keepWeights: false,
  /** Called when the engine goes on without its network. */
  onNoWeights: () => {},
};

const MOST_HELPERS = 3;
let weightsMissing = false;

export function weightsAreMissing(): boolean {
  return weightsMissing;
}

/** How many kilobytes have come of a download that this kind of job waits for, if there is one. */
export function downloadedKb(kind: keyof Jobs): number | undefined {
  const bytes = workerFor(kind).downloaded.value;
  return bytes === null ? undefined : Math.round(bytes / 1000);
}

class EngineWorker {
  readonly downloaded = signal<number | null>(null);
  readonly client: WorkerClient<EngineService, EngineEvent>;

  constructor(isFull: boolean, helpers: number) {
    const setup = (): Setup => {
      const wasmUrl = (isFull ? fullUrl() : engineUrl()).href;
      const { keepWeights } = workerSettings;
      const files = { wasmUrl, booksUrl: booksUrl().href, weightUrls: weightUrls() };
      return { isFull, ...files, keepWeights, helpers };
    };
    const pool = helperPool(helpers, setup);
    this.client = new WorkerClient({
      url: workerUrl,
      setup: () => {
        // The wait for the worker's script is the start of the download.
        this.noteDownload(0);
        return setup();
      },
      onEvent: async (event) => {
        if (event.type === "weights") return noteWeights(event.loaded);
        if (event.type === "download") return this.noteDownload(event.bytes);
        if (event.type === "job-ended") return pool.cancel();
        const { jobId, request } = event;
        const answer = await pool.run(request);
        this.client.tell({ jobId, subtask: request.subtask, answer } satisfies SubtaskAnswer);
      },
      onFailure: () => {
        this.noteDownload(null);
        pool.cancel();
      },
    });
  }

  private noteDownload(bytes: number | null) {
    this.downloaded.value = bytes;
  }
}

function noteWeights(loaded: boolean) {
  weightsMissing = !loaded;
  if (weightsMissing) workerSettings.onNoWeights();
}

const spareCores = (globalThis.navigator?.hardwareConcurrency ?? 1) - 1;
const playWorker = new EngineWorker(false, 0);
const analysisWorker = new EngineWorker(true, Math.min(spareCores, MOST_HELPERS));

function workerFor(kind: keyof Jobs): EngineWorker {
  return jobNeedsFull(kind) ? analysisWorker : playWorker;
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
