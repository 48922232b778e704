// Runs a job in a worker, which reads its messages between slices.
import type { ServedCall } from "../lib/worker-server";

/** Steps shorter than this follow each other with no pause. */
const SLICE_MS = 8;

/** Tells whether the job was done, and not stopped. */
export async function workInSlices(
  step: () => boolean,
  call: ServedCall,
  betweenSlices?: () => void,
): Promise<boolean> {
  for (;;) {
    const pauseAt = performance.now() + SLICE_MS;
    do {
      if (step()) return true;
    } while (performance.now() < pauseAt);
    await call.breathe();
    if (call.stop) return false;
    betweenSlices?.();
  }
}
