import type { Engine, Game } from "../../pkg/engine/wuziqi";
import { coachJobs } from "./coach-jobs";

export interface Steps {
  /** Works for 10 to 20 ms, and returns the result so far. */
  step(): { done: boolean };
  free?(): void;
}

/** The engine has its weights by now. The game is freed when the job ends. */
export type JobStarter = (engine: Engine, game: Game, options: object) => Steps;

function engineJob(kind: Parameters<Engine["start"]>[0]): JobStarter {
  return (engine, game, options) => {
    engine.start(kind, game, options);
    return { step: () => engine.step() };
  };
}

export const jobs: Record<string, JobStarter> = {
  search: engineJob("search"),
  solve: engineJob("solve"),
  swap2: engineJob("swap2"),
  ...coachJobs,
};
