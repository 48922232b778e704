// What a page and any of its workers say to each other.

/** Drop a call, or end it with its result so far. */
export type Stop = "cancel" | "finish";

export type Request =
  /** Comes first, once. */
  | { type: "news"; news: unknown }
  | { type: "setup"; setup: unknown }
  | { type: "start"; id: number; method: string; args: unknown[] }
  | { type: Stop; id: number };

/** An error as a plain object, since only that keeps its fields on the way to the page. */
export interface Fault {
  code: string;
  message: string;
}

export type Reply =
  /** The worker's script has arrived and runs. */
  | { type: "alive" }
  | { type: "progress" | "result"; id: number; value: unknown }
  /** The call threw an error that has a code, and the worker is sound. */
  | { type: "refused"; id: number; fault: Fault }
  /** News that belongs to no call. */
  | { type: "event"; event: unknown }
  | { type: "crashed"; fault: Fault };
