// The library's worker. It holds My games and the games being studied, so that a library of
// millions of nodes never stalls the page, which gets only the position and the moves around it.
import init from "../pkg/full/wuziqi";
import { announce, serve } from "./lib/worker-server";
import { Library } from "./library/worker/library";
import { serviceOf } from "./library/worker/service";
import { downloadWasm } from "./wasm/download";

serve(async (wasmUrl: string) => {
  await init({ module_or_path: await downloadWasm(new URL(wasmUrl)) });
  return serviceOf(new Library(announce));
});
