import { codedError } from "../lib/errors";

/** Fetches a module. Compiling from bytes works whatever content type the host gives it. */
export async function downloadWasm(url: URL): Promise<ArrayBuffer> {
  if (typeof WebAssembly !== "object") {
    throw codedError("no-wasm", "WebAssembly is turned off in this browser.");
  }
  const response = await fetch(url);
  if (!response.ok) throw codedError("no-wasm", `${url.pathname}: HTTP ${response.status}`);
  return response.arrayBuffer();
}
