// The engine's one worker script. Its setup says which of the two modules it runs.
import initSmall, * as small from "../pkg/engine/wuziqi";
import initFull, * as full from "../pkg/full/wuziqi";
import type { Setup } from "./engine/messages";
import { type EngineModule, engineService } from "./engine/service";
import { serve } from "./lib/worker-server";

const SMALL = { init: initSmall, Engine: small.Engine, Game: small.Game, Job: small.Job };
const FULL = { init: initFull, Engine: full.Engine, Game: full.Game, Job: full.Job };

serve((setup: Setup) => engineService((setup.isFull ? FULL : SMALL) as EngineModule, setup));
