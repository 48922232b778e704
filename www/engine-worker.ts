// The worker for the computer's turns and the help beside them. The first reply waits for it.
import init, { Engine, Game, Job } from "../pkg/engine/wuziqi";
import { serveJobs } from "./engine/service";

serveJobs({ init, Engine, Game, Job });
