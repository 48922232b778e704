// The page's side of the study worker.
import { fullUrl, libraryWorkerUrl } from "wuziqi:assets";
import { codedError } from "../lib/errors";
import { gamesText as t } from "../locales/text";
import type { GameInput, Host } from "../ui/host";
import type { Service } from "./worker/service";
import type { Reply, Request } from "./worker/types";

export type Ask = <Method extends keyof Service>(
  method: Method,
  ...args: Parameters<Service[Method]>
) => Promise<Awaited<ReturnType<Service[Method]>>>;

const pending = new Map<number, { resolve(value: never): void; reject(error: Error): void }>();
let worker: Worker | undefined;
let lastId = 0;
let toldNotKept = false;

/** Fails every call. The next one starts a fresh worker. */
function fail(reason: string) {
  worker?.terminate();
  worker = undefined;
  for (const call of pending.values()) call.reject(codedError("worker-failed", reason));
  pending.clear();
}

function receive(host: Host, reply: Reply) {
  if ("id" in reply) {
    const call = pending.get(reply.id);
    pending.delete(reply.id);
    if ("error" in reply) call?.reject(Object.assign(new Error(), reply.error));
    else call?.resolve(reply.value as never);
  } else if (reply.event === "crashed") {
    fail(reply.message);
  } else if (!toldNotKept) {
    toldNotKept = true;
    host.notify(t(host.lang, "notKept"));
  }
}

function start(host: Host): Worker {
  const started = new Worker(libraryWorkerUrl(), { type: "module" });
  started.onmessage = ({ data }) => receive(host, data);
  started.onerror = (event) => {
    event.preventDefault();
    fail(event.message || "its script was blocked, or could not be fetched");
  };
  started.postMessage({ wasmUrl: fullUrl().href } satisfies Request);
  return started;
}

/** Makes the function that calls the worker's service. */
export function connect(host: Host): Ask {
  return (method, ...args) =>
    new Promise((resolve, reject) => {
      worker ??= start(host);
      pending.set(++lastId, { resolve, reject });
      worker.postMessage({ id: lastId, method, args } satisfies Request);
    });
}

/** Puts a finished game in My games. */
export function keepGame(host: Host, game: GameInput) {
  connect(host)("keep", game).catch(() => host.notify(t(host.lang, "notKept")));
}
