// The lines of a backup that the page can write by itself, even when storage has stopped working.
import { backupOf, lineOf } from "../backup-file";
import { unwritten } from "../outbox";
import { declarationOf, storedThings } from "../registry";
import { unwrittenChanges } from "./changes";

export function thingLines(isWanted: (key: string) => boolean): string[] {
  return storedThings()
    .filter(({ key }) => isWanted(key) && !declarationOf(key)?.perDevice)
    .map(({ key, version, data }) => lineOf({ part: key, version, value: data }));
}

/** A patch means nothing without its game, which only the worker can put together. */
export async function unwrittenGameLines(): Promise<string[]> {
  const ids = new Set(unwrittenChanges().map(({ key }) => key));
  const lines = [...ids].map(async (id) => {
    const pending = unwrittenChanges(id);
    const last = pending.findLast(({ save, patch }) => save ?? patch);
    if (!last) return [];
    const save = last.save ?? (await (await import("./client")).worker.ask("saveOf", id, pending));
    const facts = Object.assign({}, ...pending.map(({ facts }) => facts));
    return lineOf({ game: { ...facts, id, save } });
  });
  const results = await Promise.allSettled(lines);
  return results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
}

/** All that storage has refused, as a backup. */
export async function rescue(): Promise<Blob> {
  const things = thingLines((key) => unwritten("thing", key).length > 0);
  return backupOf([...things, ...(await unwrittenGameLines())]);
}
