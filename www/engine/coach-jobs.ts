import { CoachJob } from "../../pkg/engine/wuziqi";
import type { JobStarter } from "./jobs";

function coachJob(kind: string): JobStarter {
  return (engine, game, options) => {
    const job = new CoachJob(kind, game, options);
    return { step: () => job.step(engine), free: () => job.free() };
  };
}

export const coachJobs = Object.fromEntries(
  ["review", "threats", "hint", "risk", "judge"].map((kind) => [kind, coachJob(kind)]),
);
