import type { ModeFactory } from "../element/mode";

/** Resolves to nothing while there is no puzzle mode. */
export async function loadPuzzleMode(): Promise<ModeFactory | undefined> {
  return undefined;
}
