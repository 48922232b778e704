// Starting a module of the package, in a browser or in Node.
import { codedError } from "../lib/errors";
import { once } from "../lib/once";
import { downloadWasm } from "./download";

/** Present in Node, where the files are on disk. */
export let readFile: ((url: URL) => Uint8Array) | undefined;
let initialised = false;

type Start = (options: { module_or_path: BufferSource }) => Promise<unknown>;

export function initOnce(start: Start, wasmUrl: () => URL): () => Promise<void> {
  return once(async () => {
    const url = wasmUrl();
    if (url.protocol === "file:") {
      // In a variable, so that a bundler for browsers leaves it alone. Webpack rewrites even such
      // an import, which is needed only before Node 20.16.
      const fs = ["node", "fs"].join(":");
      readFile = (globalThis.process?.getBuiltinModule?.(fs) ?? (await import(fs))).readFileSync;
    }
    const bytes = (readFile?.(url) as BufferSource | undefined) ?? (await downloadWasm(url));
    await start({ module_or_path: bytes });
    initialised = true;
  });
}

export function needInit() {
  if (!initialised) throw codedError("not-initialised", "Call `await init()` first.");
}
