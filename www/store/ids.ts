// Names for games and for revisions.

/** Starts the id of a board that began empty. Until its first edit it is stored nowhere. */
export const NEW_ID = "new-";

export function randomId(): string {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high.toString(36) + low.toString(36)).slice(0, 10);
}

const thisTab = randomId();
let lastTick = 0;

/** Sorts before every revision that is made from this time on. */
export function revisionsFrom(time: number): string {
  return (time * 1000).toString(36).padStart(11, "0");
}

/** Revisions sort in the order in which they were made. */
export function newRevision(): string {
  lastTick = Math.max(lastTick + 1, Date.now() * 1000);
  return `${lastTick.toString(36).padStart(11, "0")}-${thisTab}`;
}

/** Where a version goes that conflicts with the one at `id`. */
export function copyId(id: string, suffix: string): string {
  return `${id}~${suffix}`;
}

/** Whether a game is the second version of another. */
export function isCopyId(id: string): boolean {
  return id.includes("~");
}

/** The game that a second version was split from, or else the game itself. */
export function firstVersionOf(id: string): string {
  return id.split("~", 1)[0] ?? id;
}

/** Two 32-bit hashes. Stored keys depend on it, so it never changes. */
export function hashOf(text: string): string {
  let fnv = 0x811c9dc5;
  let mixed = text.length;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    fnv = Math.imul(fnv ^ unit, 0x01000193);
    mixed = Math.imul(((mixed << 13) | (mixed >>> 19)) ^ unit, 0x9e3779b1);
  }
  return (fnv >>> 0).toString(36) + (mixed >>> 0).toString(36);
}
