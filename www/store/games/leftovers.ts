// What earlier visits left undone: an earlier release's games to move, and imports to finish.

export const leftovers = {
  /** Settles once `start.ts` has seen to them. */
  done: Promise.resolve() as Promise<unknown>,
};
