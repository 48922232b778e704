// What the page and the engine's worker say to each other.
import type { CoachJobs, EngineJobs } from "../../pkg/engine/wuziqi";

/** Every job by its kind, with its options and result. */
export type Jobs = EngineJobs & CoachJobs;

export interface Setup {
  isFull: boolean;
  wasmUrl: string;
  booksUrl: string;
  weightUrls: Record<string, string>;
  /** Whether weights may be kept in the Cache API. An embed leaves its host's storage alone. */
  keepWeights: boolean;
  /** How many more workers may take on its jobs' subtasks. */
  helpers: number;
}

export type JobRequest = { kind: string; save: string; options: object };
export type SubtaskRequest = JobRequest & { subtask: string };
/** It has no answer if the helper has failed. */
export type SubtaskAnswer = { jobId: number; subtask: string; answer?: string };

export interface EngineService {
  /** Runs a job on a game's save. Its progress and its result also tell whether it is `done`. */
  run(request: JobRequest): Promise<unknown>;
  /** Runs one piece of another worker's job. */
  help(request: SubtaskRequest): Promise<string | undefined>;
}

export type EngineEvent =
  | { type: "subtask"; jobId: number; request: SubtaskRequest }
  | { type: "job-ended" }
  /** How much has come of the module or the weights that a job waits for; null when it is over. */
  | { type: "download"; bytes: number | null }
  /** If the network's weights are missing or damaged, the pattern evaluation stands in. */
  | { type: "weights"; loaded: boolean };
