// What the page and the worker say to each other.

export interface Setup {
  type: "setup";
  wasmUrl: string;
  weightUrls: Record<string, string>;
  /** Whether weights may be kept in the Cache API. An embed leaves its host's storage alone. */
  keepWeights: boolean;
}

export interface Start {
  type: "start";
  id: number;
  kind: string;
  /** The game, as a save. */
  save: string;
  options: object;
}

/** Drops the job, or ends it with its result so far. */
export interface Stop {
  type: "cancel" | "finish";
  id: number;
}

export type Request = Setup | Start | Stop;

export type Reply =
  | { type: "progress" | "result"; id: number; value: unknown }
  /** The job was refused, and the worker is sound. */
  | { type: "refused"; id: number; code: string; message: string }
  | { type: "crashed"; message: string }
  /** If the network's weights are missing or damaged, the pattern evaluation stands in. */
  | { type: "weights"; loaded: boolean };
