// The analysis worker's helpers: more workers, which share no memory with it. The page starts them
// and carries their messages, since in Firefox a worker that starts another can hang for good if a
// service worker takes over at that moment.
import { analysisWorkerUrl } from "wuziqi:assets";
import { type Call, WorkerClient } from "../lib/worker-client";
import type { HelperService, HelperSetup, PoolOrder, PoolReport } from "./messages";

/** Helpers that have had no work for this long give their memory back. */
const IDLE_MS = 20_000;

export class Pool {
  private readonly helpers = new Map<number, WorkerClient<HelperService>>();
  private readonly calls = new Map<number, Call<unknown>>();
  private setup?: HelperSetup;
  private idleTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly report: (report: PoolReport) => void) {}

  obey(order: PoolOrder) {
    if (order.type === "equip") {
      this.close();
      this.setup = order.setup;
    } else if (order.type === "lend") {
      this.run(order);
    } else {
      this.calls.get(order.id)?.cancel();
    }
  }

  /** Ends every helper. Each starts again with its next errand. */
  close() {
    for (const call of this.calls.values()) call.cancel();
    for (const helper of this.helpers.values()) helper.close();
  }

  private async run({ id, helper, request, errand }: Extract<PoolOrder, { type: "lend" }>) {
    clearTimeout(this.idleTimer);
    const client =
      this.helpers.get(helper) ??
      new WorkerClient({ url: analysisWorkerUrl, setup: () => this.setup });
    this.helpers.set(helper, client);
    const call = client.start("errand", [request, errand]);
    this.calls.set(id, call);
    const answer = await call.result.catch(() => undefined);
    if (answer !== null) this.report({ id, answer });
    this.calls.delete(id);
    if (this.calls.size === 0) this.idleTimer = setTimeout(() => this.close(), IDLE_MS);
  }
}
