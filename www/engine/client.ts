// The page's side of the one worker that all boards share. Jobs run one at a time, in order.
import { engineUrl, weightUrls, workerUrl } from "wuziqi:assets";
import { codedError, messageOf } from "../lib/errors";
import type { Reply, Request, Start } from "./messages";

export interface Job<Result> {
  /** Null once cancelled. Rejects with the engine's own error, or the code "worker-failed". */
  result: Promise<Result | null>;
  /** After this, neither progress nor a result is delivered. */
  cancel(): void;
  /** Ends the job early with its result so far. */
  finishNow(): void;
}

interface Pending {
  progress?(value: unknown): void;
  resolve(value: unknown): void;
  reject(error: Error): void;
}

export const workerSettings = {
  keepWeights: false,
  /** Called when the engine goes on without its network. */
  onNoWeights: () => {},
};

const pending = new Map<number, Pending>();
let worker: Worker | undefined;
let lastId = 0;
let weightsMissing = false;

export function weightsAreMissing(): boolean {
  return weightsMissing;
}

/** Fails every job. The next one starts a fresh worker. */
function fail(reason: string) {
  worker?.terminate();
  worker = undefined;
  for (const job of pending.values()) job.reject(codedError("worker-failed", reason));
  pending.clear();
}

function receive({ data: reply }: MessageEvent<Reply>) {
  if (reply.type === "crashed") return fail(reply.message);
  if (reply.type === "weights") {
    weightsMissing = !reply.loaded;
    if (weightsMissing) workerSettings.onNoWeights();
    return;
  }
  const job = pending.get(reply.id);
  if (reply.type === "progress") return job?.progress?.(reply.value);
  pending.delete(reply.id);
  if (reply.type === "refused") job?.reject(codedError(reply.code, reply.message));
  else job?.resolve(reply.value);
}

function createWorker(): Worker {
  const url = workerUrl();
  if (url.origin === location.origin) return new Worker(url, { type: "module" });
  // A worker must be of the page's own origin, but it may import from another.
  const stub = new Blob([`import ${JSON.stringify(url.href)}`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(stub), { type: "module" });
}

function post(request: Request) {
  try {
    if (!worker) {
      worker = createWorker();
      worker.onmessage = receive;
      worker.onerror = (event) => {
        event.preventDefault();
        fail(event.message || "The worker's script was blocked, or could not be fetched.");
      };
      const { keepWeights } = workerSettings;
      post({ type: "setup", wasmUrl: engineUrl().href, weightUrls: weightUrls(), keepWeights });
    }
    worker.postMessage(request);
  } catch (error) {
    fail(messageOf(error));
  }
}

/**
 * Runs a job from the table in jobs.ts on a snapshot of the game. Progress comes about ten times a
 * second. Other jobs wait behind this one, so cancel what is no longer wanted.
 */
export function startJob<Result>(
  kind: string,
  game: { save(): string },
  options: object = {},
  progress?: (soFar: Result) => void,
): Job<Result> {
  const id = ++lastId;
  const request: Start = { type: "start", id, kind, save: game.save(), options };
  const result = new Promise<Result | null>((resolve, reject) => {
    pending.set(id, { progress, resolve, reject } as Pending);
  });
  post(request);
  return {
    result,
    cancel() {
      pending.get(id)?.resolve(null);
      if (pending.delete(id)) post({ type: "cancel", id });
    },
    finishNow() {
      if (pending.has(id)) post({ type: "finish", id });
    },
  };
}
