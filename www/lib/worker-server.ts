// A worker's side of worker-client.ts. A static host offers no shared memory through which to
// interrupt a worker, so long calls work in slices and read their messages between them.
import { codeOf, messageOf } from "./errors";
import type { Fault, Reply, Request, Stop } from "./worker-messages";

const PROGRESS_MS = 100;

type Start = Extract<Request, { type: "start" }>;
type Service = Record<string, (...args: unknown[]) => unknown>;

const reply = (message: Reply) => postMessage(message);

/** A call, as the method that answers it sees it. */
export class ServedCall {
  /** Set once the page has asked the call to stop. It can change only across an `await`. */
  stop?: Stop;
  /** Settles when `stop` is set, to end a wait. */
  readonly stopped: Promise<void>;
  /** Lets the calls behind this one run, although it is not done. */
  release = () => {};
  private wake = () => {};
  private reportedAt = Number.NEGATIVE_INFINITY;

  constructor(readonly id: number) {
    this.stopped = new Promise((resolve) => {
      this.wake = resolve;
    });
  }

  /** Tells the page, at most ten times a second. The value is made only if it is sent. */
  progress(value: () => unknown) {
    if (performance.now() - this.reportedAt < PROGRESS_MS) return;
    this.reportedAt = performance.now();
    reply({ type: "progress", id: this.id, value: value() });
  }

  /** Reads the page's messages. Unlike a timer, a message channel yields without a 4 ms delay. */
  breathe(): Promise<void> {
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve) => {
      port1.onmessage = () => {
        port1.close();
        resolve();
      };
      port2.postMessage(0);
    });
  }

  interrupt(stop: Stop) {
    this.stop = stop;
    this.wake();
  }
}

let current = new ServedCall(0);

/** The call that is being answered. A method takes it before its first `await`. */
export function currentCall(): ServedCall {
  return current;
}

/** Sends news that belongs to no call to the client's `onEvent`. */
export function announce<Event>(event: Event) {
  reply({ type: "event", event });
}

let listener: ((news: never) => void) | undefined;

/** Hears what the client sends by `tell`, even in the middle of a call. */
export function listen(hear: (news: never) => void) {
  listener = hear;
}

function faultOf(error: unknown): Fault {
  const code = codeOf(error);
  return { ...(code && (error as object)), code: code ?? "crashed", message: messageOf(error) };
}

const crash = (error: unknown) => reply({ type: "crashed", fault: faultOf(error) });

/** An error with a code refuses the call. Any other leaves the worker in doubt, and ends it. */
async function answer(service: Service, { id, method, args }: Start, call: ServedCall) {
  if (call.stop === "cancel") return;
  try {
    if (!service[method]) throw new Error(`The worker has no method called "${method}".`);
    current = call;
    const value = await service[method](...args);
    if (call.stop !== ("cancel" as Stop)) reply({ type: "result", id, value });
  } catch (error) {
    if (codeOf(error)) reply({ type: "refused", id, fault: faultOf(error) });
    else crash(error);
  }
}

/** Answers the page's calls, one at a time and in order, with the service that `start` makes. */
export function serve<Setup>(start: (setup: Setup) => Promise<object>) {
  const calls = new Map<number, ServedCall>();
  /** Settles when the next call may begin. After a failed start, none does. */
  let turn: Promise<unknown> = Promise.resolve();
  let service: Service | undefined;

  const begin = (request: Start, call: ServedCall) =>
    new Promise<void>((release) => {
      if (!service) return;
      call.release = release;
      answer(service, request, call).finally(() => {
        calls.delete(call.id);
        release();
      });
    });

  globalThis.onmessage = ({ data: request }: MessageEvent<Request>) => {
    if (request.type === "setup") {
      turn = start(request.setup as Setup).then((started) => {
        service = started as Service;
      }, crash);
    } else if (request.type === "start") {
      const call = new ServedCall(request.id);
      calls.set(call.id, call);
      turn = turn.then(() => begin(request, call));
    } else if (request.type === "news") {
      listener?.(request.news as never);
    } else {
      calls.get(request.id)?.interrupt(request.type);
    }
  };
  reply({ type: "alive" });
}
