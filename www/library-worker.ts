// The study worker. It holds the game being studied and My games, so that a library of two million
// nodes never stalls the page, which gets only the position and the moves around it.
import init from "../pkg/full/wuziqi";
import { codeOf, messageOf } from "./lib/errors";
import { type Service, service } from "./library/worker/service";
import type { Reply, Request } from "./library/worker/types";
import { downloadWasm } from "./wasm/download";

const reply = (message: Reply) => postMessage(message);

async function answer(request: Request) {
  if ("wasmUrl" in request) {
    await init({ module_or_path: await downloadWasm(new URL(request.wasmUrl)) });
    return;
  }
  const { id, method, args } = request;
  try {
    const call = service[method as keyof Service] as (...args: unknown[]) => unknown;
    reply({ id, value: await call(...args) });
  } catch (error) {
    const code = codeOf(error);
    if (!code) throw error;
    // Only a plain object keeps its fields on the way to the page.
    reply({ id, error: { ...(error as object), code, message: messageOf(error) } });
  }
}

let queue = Promise.resolve();
self.onmessage = ({ data }: MessageEvent<Request>) => {
  queue = queue
    .then(() => answer(data))
    .catch((error) => reply({ event: "crashed", message: messageOf(error) }));
};
