// What the page and the engine's worker say to each other.
import type { CoachJobs, EngineJobs } from "../../pkg/engine/wuziqi";

/** Every job by its kind, with its options and result. */
export type Jobs = EngineJobs & CoachJobs;

export interface Setup {
  wasmUrl: string;
  weightUrls: Record<string, string>;
  /** Whether weights may be kept in the Cache API. An embed leaves its host's storage alone. */
  keepWeights: boolean;
  cores: number;
}

export interface JobRequest {
  kind: string;
  save: string;
  options: object;
}

export interface EngineService {
  /** Runs a job on a game's save. Its progress and its result also tell whether it is `done`. */
  run(job: JobRequest): Promise<unknown>;
}

export interface HelperSetup {
  module: WebAssembly.Module;
  /** By name, all that the job's own engine has loaded. */
  weights: Map<string, Uint8Array>;
}

export interface HelperService {
  /** Runs one piece of a job, and gives its answer unless it is stopped. */
  errand(job: JobRequest, errand: string): Promise<string | undefined>;
}

/** What the analysis worker asks of its helpers, through the page. */
export type PoolOrder =
  | { type: "equip"; setup: HelperSetup }
  | { type: "lend"; id: number; helper: number; request: JobRequest; errand: string }
  | { type: "recall"; id: number };

/** It has no answer if the helper has failed. */
export interface PoolReport {
  id: number;
  answer?: string;
}

export type EngineEvent =
  | { type: "pool"; order: PoolOrder }
  /** How much has come of the module or the weights that a job waits for; null when it is over. */
  | { type: "download"; bytes: number | null }
  /** If the network's weights are missing or damaged, the pattern evaluation stands in. */
  | { type: "weights"; loaded: boolean };
