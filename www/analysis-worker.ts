// The worker for review and analysis. Its helpers run this same script.
import init, { Engine, Game, Job } from "../pkg/full/wuziqi";
import { helperService } from "./engine/helper";
import { Lender } from "./engine/lender";
import type { HelperSetup, Setup } from "./engine/messages";
import { engineService } from "./engine/service";
import { serve } from "./lib/worker-server";

serve((setup: Setup | HelperSetup) => {
  if ("module" in setup) return helperService(setup);
  const lender = (module: WebAssembly.Module) => new Lender(module, setup.cores);
  return engineService({ init, Engine, Game, Job }, setup, lender);
});
