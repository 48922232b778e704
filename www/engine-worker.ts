// The worker for the computer's turns and the help beside them. The first reply waits for it.
import init, { Engine, Game, Job } from "../pkg/engine/wuziqi";
import type { Setup } from "./engine/messages";
import { engineService } from "./engine/service";
import { serve } from "./lib/worker-server";

serve((setup: Setup) => engineService({ init, Engine, Game, Job }, setup));
