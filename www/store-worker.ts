// The games' worker. It lists, imports and restores My games, and holds the games being studied.
import init from "../pkg/full/wuziqi";
import { serve } from "./lib/worker-server";
import { service } from "./store/worker/service";
import { downloadWasm } from "./wasm/download";

serve(async (wasmUrl: string) => {
  await init({ module_or_path: await downloadWasm(new URL(wasmUrl)) });
  return service;
});
