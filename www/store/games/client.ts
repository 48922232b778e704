// The page's link to the games' worker. Reach this file only through import().
import { fullUrl, storeWorkerUrl } from "wuziqi:assets";
import { signal } from "@preact/signals";
import { type Call, WorkerClient } from "../../lib/worker-client";
import { type News, onNews, publish } from "../news";
import { flush } from "../outbox";
import type { Service } from "../worker/service";

/** Grows whenever any tab has changed a game or a collection. */
export const gamesVersion = signal(0);
/** Grows whenever the worker has gone, with the games that were open in it. */
export let workerFailures = 0;

export const worker = new WorkerClient<Service, News>({
  url: storeWorkerUrl,
  setup: () => fullUrl().href,
  onEvent: publish,
  onFailure: () => workerFailures++,
});

onNews(({ games }) => {
  if (!games) return;
  worker.ask("changed", games).catch(console.warn);
  gamesVersion.value++;
});

/** Calls the worker, once it can read all that this tab has changed. */
export const ask: typeof worker.ask = async (name, ...args) => {
  await flush();
  return worker.ask(name, ...args);
};

/** A call in several steps. Cancelling it cancels the step that it is at, and no other begins. */
export function inSteps<Result>(
  work: (step: <T>(begin: () => Call<T>) => Promise<T | null>) => Promise<Result | null>,
): Call<Result> {
  let current: Call<unknown> | undefined;
  let isCancelled = false;
  const step = async <T>(begin: () => Call<T>) => {
    await flush();
    if (isCancelled) return null;
    const call = begin();
    current = call;
    return call.result;
  };
  return {
    result: work(step),
    cancel() {
      isCancelled = true;
      current?.cancel();
    },
    finishNow: () => current?.finishNow(),
  };
}

/** As `ask`, for a call that tells its progress and can be cancelled. */
export const start: typeof worker.start = (name, args, progress) =>
  inSteps((step) => step(() => worker.start(name, args, progress)));
