import type { JobStarter } from "../worker/jobs";

export const coachJobs: Record<string, JobStarter> = {};
