// Revisions of a kept game. A revision counts the writes of each writer that it descends from, so
// any two can be compared wherever they have been: in another tab, a journal or a backup.

/** By writer, the latest last. */
export type Revision = Record<string, number>;

/** A writer's name starts with what it writes for. */
export const PLAY = "p";
export const STUDY = "s";
/** The writers that are no tab of ours. */
export const FIRST_RELEASE = "v1";
export const FILE = "file";

/** Starts the id of a board that began empty. Until its first edit it is stored nowhere. */
export const NEW_ID = "new-";

export function randomId(): string {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high.toString(36) + low.toString(36)).slice(0, 9);
}

export function isRevision(value: unknown): value is Revision {
  return (
    typeof value === "object" && value !== null && Object.values(value).every(Number.isInteger)
  );
}

export function nextRevision(rev: Revision, writer: string): Revision {
  const { [writer]: count = 0, ...others } = rev;
  return { ...others, [writer]: count + 1 };
}

/** Those who have written something in `other` that `rev` lacks. */
export function unseenWriters(rev: Revision, other: Revision): string[] {
  return Object.keys(other).filter((writer) => (other[writer] ?? 0) > (rev[writer] ?? 0));
}

/** Whether `rev` is `other` or descends from it. If neither covers the other, they conflict. */
export function covers(rev: Revision, other: Revision): boolean {
  return unseenWriters(rev, other).length === 0;
}

/** Where a version goes that conflicts with the one at `id`. Writing it twice makes one copy. */
export function copyId(id: string, rev: Revision): string {
  return `${id}~${Object.keys(rev).at(-1)}`;
}

export function isCopyId(id: string): boolean {
  return id.includes("~");
}

/** Two 32-bit hashes. `crypto.subtle` is missing from pages served over HTTP, and is not synchronous. */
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
