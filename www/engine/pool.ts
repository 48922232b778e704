// Helpers: more workers, which share no memory with the job's own. The page starts them and carries
// their messages, since in Firefox a worker that starts another can hang for good if a service
// worker takes over at that moment.
import { workerUrl } from "wuziqi:assets";
import { type Call, WorkerClient } from "../lib/worker-client";
import type { EngineService, Setup, SubtaskRequest } from "./messages";

/** Helpers that have had no work for this long give their memory back. */
const IDLE_MS = 20_000;

export function helperPool(count: number, setup: () => Setup) {
  const helpers = Array.from({ length: count }, () => ({
    client: new WorkerClient<EngineService>({ url: workerUrl, setup }),
    calls: new Set<Call<unknown>>(),
  }));
  let idleTimer: ReturnType<typeof setTimeout> | undefined;
  return {
    /** Gives no answer if the helper fails or is cancelled. */
    async run(request: SubtaskRequest): Promise<string | undefined> {
      clearTimeout(idleTimer);
      const { client, calls } = helpers.reduce((a, b) => (b.calls.size < a.calls.size ? b : a));
      const call = client.start("help", [request]);
      calls.add(call);
      const answer = await call.result.catch(() => undefined);
      calls.delete(call);
      return answer ?? undefined;
    },
    cancel() {
      for (const call of helpers.flatMap(({ calls }) => [...calls])) call.cancel();
      clearTimeout(idleTimer);
      idleTimer = setTimeout(() => helpers.map(({ client }) => client.close()), IDLE_MS);
    },
  };
}
