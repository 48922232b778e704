// The page's side of a worker. Its other side is worker-server.ts.
import { type CodedError, codedError, messageOf } from "./errors";
import type { Reply, Request } from "./worker-messages";

/** How long a worker's script may take to arrive. */
export const START_LIMIT_MS = 30_000;

export interface Call<Result> {
  /** Null once cancelled. Rejects with the call's own coded error, or with a `WorkerFailure`. */
  result: Promise<Result | null>;
  /** After this, neither progress nor a result is delivered. */
  cancel(): void;
  /** Asks the call to end early, with its result so far. */
  finishNow(): void;
}

/** The worker is gone. `reason` is "blocked", "stalled", "crashed", or the code of its own error. */
export type WorkerFailure = CodedError & { code: "worker-failed"; reason: string };

export interface WorkerOptions<Event> {
  url(): URL;
  /** What `serve` is handed, at each start. */
  setup(): unknown;
  onEvent?(event: Event): void;
  /** The worker has gone, with all that it held. The next call starts a fresh one. */
  onFailure?(failure: WorkerFailure): void;
}

interface Pending {
  progress?(value: never): void;
  resolve(value: unknown): void;
  reject(error: Error): void;
}

type ArgsOf<Method> = Method extends (...args: infer Args) => unknown ? Args : never;
type ResultOf<Method> = Method extends (...args: never) => infer Result ? Awaited<Result> : never;

/**
 * A worker must be of its page's origin, but it may import from another. The stub is a classic
 * script, since a sandboxed frame cannot start a module from a blob. It holds messages back until
 * the import has run.
 */
function createWorker(url: URL): Worker {
  if (url.origin === globalThis.origin) return new Worker(url, { type: "module" });
  const stub = `const early = [];
    onmessage = (event) => early.push(event);
    import(${JSON.stringify(url.href)}).then(() => early.forEach(onmessage), reportError);`;
  return new Worker(URL.createObjectURL(new Blob([stub], { type: "text/javascript" })));
}

/** Calls the methods of a worker's service. The worker starts with the first call. */
export class WorkerClient<Service, Event = never> {
  private worker?: Worker;
  private startTimer?: ReturnType<typeof setTimeout>;
  private lastId = 0;
  private readonly pending = new Map<number, Pending>();

  constructor(private readonly options: WorkerOptions<Event>) {}

  /** A call that is simply awaited. */
  ask<Name extends keyof Service & string>(method: Name, ...args: ArgsOf<Service[Name]>) {
    return this.start(method, args).result as Promise<ResultOf<Service[Name]>>;
  }

  /** A call that tells its progress and can be stopped. Later calls wait behind it. */
  start<Name extends keyof Service & string>(
    method: Name,
    args: ArgsOf<Service[Name]>,
    progress?: (value: never) => void,
  ): Call<ResultOf<Service[Name]>> {
    const id = ++this.lastId;
    const result = new Promise((resolve, reject) => {
      this.pending.set(id, { progress, resolve, reject });
    });
    this.post({ type: "start", id, method, args });
    return {
      result: result as Promise<ResultOf<Service[Name]> | null>,
      cancel: () => {
        const call = this.settle(id);
        call?.resolve(null);
        if (call) this.post({ type: "cancel", id });
      },
      finishNow: () => {
        if (this.pending.has(id)) this.post({ type: "finish", id });
      },
    };
  }

  /** Sends news that belongs to no call to the worker's `listen`, if it is running. */
  tell(news: unknown) {
    this.worker?.postMessage({ type: "news", news } satisfies Request);
  }

  /** Ends the worker, which must have no call to answer. The next call starts a fresh one. */
  close() {
    this.stopWaiting();
    this.worker?.terminate();
    this.worker = undefined;
  }

  private settle(id: number): Pending | undefined {
    const call = this.pending.get(id);
    this.pending.delete(id);
    return call;
  }

  private post(request: Request) {
    try {
      this.worker ??= this.launch();
      this.worker.postMessage(request);
    } catch (error) {
      // Arguments that cannot be cloned are the fault of that call alone.
      if (this.worker && "id" in request) this.settle(request.id)?.reject(error as Error);
      else this.fail("blocked", messageOf(error));
    }
  }

  private launch(): Worker {
    const worker = createWorker(this.options.url());
    worker.onmessage = ({ data }) => {
      if (worker === this.worker) this.receive(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker !== this.worker) return;
      const message = event.message || "The worker's script was blocked, or could not be fetched.";
      this.fail(this.startTimer ? "blocked" : "crashed", message);
    };
    const giveUp = () => this.fail("stalled", "The worker's script did not arrive.");
    this.startTimer = setTimeout(giveUp, START_LIMIT_MS);
    worker.postMessage({ type: "setup", setup: this.options.setup() } satisfies Request);
    return worker;
  }

  private receive(reply: Reply) {
    switch (reply.type) {
      case "alive":
        return this.stopWaiting();
      case "progress":
        return this.pending.get(reply.id)?.progress?.(reply.value as never);
      case "result":
        return this.settle(reply.id)?.resolve(reply.value);
      case "refused":
        return this.settle(reply.id)?.reject(Object.assign(new Error(), reply.fault));
      case "event":
        return this.options.onEvent?.(reply.event as Event);
      case "crashed":
        return this.fail(reply.fault.code, reply.fault.message);
    }
  }

  private stopWaiting() {
    clearTimeout(this.startTimer);
    this.startTimer = undefined;
  }

  private fail(reason: string, message: string) {
    this.close();
    const failure = Object.assign(codedError("worker-failed", message), { reason });
    const calls = [...this.pending.values()];
    this.pending.clear();
    this.options.onFailure?.(failure as WorkerFailure);
    for (const call of calls) call.reject(failure);
  }
}
