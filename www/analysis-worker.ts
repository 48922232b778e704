// The worker for review and analysis. It starts its helpers from this same script.
import init, { Engine, Game, Job } from "../pkg/full/wuziqi";
import { helperService } from "./engine/helper";
import type { HelperSetup, Setup } from "./engine/messages";
import { Pool } from "./engine/pool";
import { engineService } from "./engine/service";
import { serve } from "./lib/worker-server";

serve((setup: Setup | HelperSetup) => {
  if ("module" in setup) return helperService(setup);
  const script = new URL(import.meta.url);
  const pool = (module: WebAssembly.Module) => new Pool(script, module, setup.cores);
  return engineService({ init, Engine, Game, Job }, setup, pool);
});
