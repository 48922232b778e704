// The worker for review and analysis.
import init, { Engine, Game, Job } from "../pkg/full/wuziqi";
import { serveJobs } from "./engine/service";

serveJobs({ init, Engine, Game, Job });
