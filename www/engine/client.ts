// The page's side of the one worker that all boards share. Jobs run one at a time, in order.
import { engineUrl, weightUrls, workerUrl } from "wuziqi:assets";
import { type Call, WorkerClient } from "../lib/worker-client";
import type { EngineEvent, EngineService, Jobs, Setup } from "./messages";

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
let downloaded: number | null = null;

export function weightsAreMissing(): boolean {
  return weightsMissing;
}

/** How much has come of a download that jobs are waiting for, or null if there is none. */
export function downloadedBytes(): number | null {
  return downloaded;
}

/** Tells of each change in `downloadedBytes`. Returns the function that stops listening. */
export function watchDownload(listener: () => void): () => void {
  downloadListeners.add(listener);
  return () => downloadListeners.delete(listener);
}

function onEvent(event: EngineEvent) {
  if (event.type === "weights") {
    weightsMissing = !event.loaded;
    if (weightsMissing) workerSettings.onNoWeights();
  } else {
    downloaded = event.bytes;
    for (const listener of downloadListeners) listener();
  }
}

function setup(): Setup {
  // The wait for the worker's script is the start of the download.
  onEvent({ type: "download", bytes: 0 });
  const { keepWeights } = workerSettings;
  return { wasmUrl: engineUrl().href, weightUrls: weightUrls(), keepWeights };
}

const client = new WorkerClient<EngineService, EngineEvent>({
  url: workerUrl,
  setup,
  onEvent,
  onFailure: () => onEvent({ type: "download", bytes: null }),
});

/**
 * Runs a job on a snapshot of the game. Progress comes about ten times a second. Other jobs wait
 * behind this one, so cancel what is no longer wanted.
 */
export function startJob<Kind extends keyof Jobs>(
  kind: Kind,
  game: { save(): string },
  options?: Jobs[Kind]["options"],
  progress?: (soFar: JobResult<Kind>) => void,
): Job<JobResult<Kind>>;
export function startJob(
  kind: string,
  game: { save(): string },
  options: object = {},
  progress?: (soFar: never) => void,
): Job<unknown> {
  return client.start("run", [{ kind, save: game.save(), options }], progress);
}
