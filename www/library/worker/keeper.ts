// Puts off writing to My games for a moment, so that it never delays what the user waits for.
import type { Reply } from "./types";

const DELAY_MS = 300;

const waiting = new Map<object, () => Promise<unknown>>();
let writing: Promise<unknown> = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

/** Replaces any write that is still waiting for the same owner. */
export function keepSoon(owner: object, write: () => Promise<unknown>) {
  waiting.set(owner, write);
  timer ??= setTimeout(keepNow, DELAY_MS);
}

/** Resolves when all is written, in order, or has been reported as not kept. */
export function keepNow(): Promise<unknown> {
  clearTimeout(timer);
  timer = undefined;
  for (const write of waiting.values()) {
    writing = writing.then(write).catch(() => postMessage({ event: "not-kept" } satisfies Reply));
  }
  waiting.clear();
  return writing;
}
