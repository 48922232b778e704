// Stores many games, a batch to a transaction. The files that they come from are stored first, so
// that the next start can finish the work if the tab closes. Storing a game twice changes nothing.
import type { ServedCall } from "../../lib/worker-server";
import { refused, write } from "../database";
import type { ImportJob, Progress } from "../types";

export const BATCH = 500;

/** Tabs take turns at work of one name. Pages served over HTTP have no locks, and may overlap. */
export function inTurns<T>(name: string, work: () => Promise<T>): Promise<T> {
  return globalThis.navigator?.locks?.request(`wuziqi:${name}`, work) ?? work();
}

export function putJob(job: ImportJob): Promise<unknown> {
  const put = (job: ImportJob) => write((writing) => writing.objectStore("imports").put(job));
  return put(job).catch(() => put({ ...job, contents: undefined }).catch(refused));
}

/** `store` gets the indexes of each batch in turn, until the call is stopped. */
export function inBatches(
  job: ImportJob,
  total: number,
  call: ServedCall,
  store: (start: number, end: number) => Promise<void>,
): Promise<void> {
  return inTurns(job.id, async () => {
    // One transaction is whole by itself.
    const isNoted = total > BATCH;
    if (isNoted) await putJob(job);
    for (let start = 0; start < total && !call.stop; start += BATCH) {
      call.progress((): Progress => ({ done: start, total }));
      await store(start, Math.min(start + BATCH, total));
      await call.breathe();
    }
    if (isNoted) await endJob(job.id).catch(refused);
  });
}

export function endJob(id: string): Promise<void> {
  return write((writing) => writing.objectStore("imports").delete(id));
}
