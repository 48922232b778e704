// Asks the browser not to clear the library by itself, as Safari does after seven days unvisited.
import { store } from "../lib/store";

/** Firefox asks her, so a refusal is respected for this long. */
const ASK_AGAIN_MS = 30 * 86_400_000;

const asked = store("persist-asked", 1, ({ at }) => ({ at: Number(at) }));
let isDeciding = false;

/** `navigator.storage` is missing from pages served over HTTP. */
export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted().catch(() => false)) ?? false;
}

export async function askToPersist(hasSomethingToLose: () => Promise<boolean>) {
  if (isDeciding || Date.now() - (asked.read()?.at ?? 0) < ASK_AGAIN_MS) return;
  isDeciding = true;
  try {
    if ((await isPersistent()) || !(await hasSomethingToLose())) return;
    asked.write({ at: Date.now() });
    await navigator.storage?.persist();
  } catch (error) {
    console.warn(error);
  } finally {
    isDeciding = false;
  }
}
