// How a change of a game, from Play or from Study, goes through the outbox into IndexedDB.
import { patchesOf, setAside, type Writing } from "../database";
import { copyId } from "../ids";
import { type News, tellUser } from "../news";
import { defineKind, type Entry, follows, send, unwritten } from "../outbox";
import type { GameChange, GameContents, Heading } from "../types";

export function unwrittenChanges(id?: string): Entry<GameChange>[] {
  return unwritten<GameChange>("game", id);
}

/** `base` is the revision that a new save or a patch was made on. With neither, only facts change. */
export function changeGame(id: string, contents: GameContents, base?: string) {
  const last = unwrittenChanges(id).at(-1);
  const facts = { ...(last?.rev === base && last?.facts), ...contents.facts };
  const isWhole = contents.save !== undefined;
  return send<GameChange>({ ...contents, facts, kind: "game", key: id, isWhole }, base);
}

/** Copies a game, as it was after so many patches. */
async function copy(writing: Writing, from: Heading, suffix: string, patches = from.patches ?? 0) {
  const heading = { ...from, id: copyId(from.id, suffix), patches, inProgress: 0 as const };
  const [saves, stored] = [writing.objectStore("saves"), writing.objectStore("patches")];
  await saves.put((await saves.get(from.id)) ?? "", heading.id);
  const earlier = (await stored.getAll(patchesOf(from.id))).slice(0, patches);
  await Promise.all(earlier.map((patch, number) => stored.put(patch, [heading.id, number])));
  await writing.objectStore("games").put(heading);
  return heading;
}

/** Where a change goes that was not made on the stored revision. Neither version is lost. */
async function settleConflict(
  writing: Writing,
  entry: Entry<GameChange>,
  stored: Heading,
  moved: Record<string, string>,
): Promise<Heading | undefined> {
  const copies = IDBKeyRange.bound(copyId(stored.id, ""), copyId(stored.id, "\uffff"));
  const others = await writing.objectStore("games").getAll(copies);
  const own = others.find(({ rev }) => follows(entry, rev));
  if (own) return own;
  if (entry.patch !== undefined) {
    const patches = await writing.objectStore("patches").getAll(patchesOf(stored.id));
    const shared = patches.findIndex(({ base }) => base === entry.base);
    return shared < 0 ? undefined : copy(writing, stored, entry.rev, shared);
  }
  if (entry.isShared) {
    if (stored.studied) moved[stored.rev] = (await copy(writing, stored, stored.rev)).id;
    return stored;
  }
  const isSame =
    !stored.patches && (await writing.objectStore("saves").get(stored.id)) === entry.save;
  return isSame ? stored : { ...stored, id: copyId(stored.id, entry.rev), patches: 0 };
}

async function writeGame(writing: Writing, entry: Entry<GameChange>): Promise<News> {
  const { key, rev, facts, save, patch, card, prints } = entry;
  const games = writing.objectStore("games");
  const stored = await games.get(key);
  if (save === undefined && patch === undefined) {
    if (stored) await games.put({ ...stored, ...facts });
    return { games: [key] };
  }

  const written: Record<string, string> = {};
  const isConflict = stored && !follows(entry, stored.rev);
  const before = isConflict ? await settleConflict(writing, entry, stored, written) : stored;
  const { id, patches = 0 } = before ?? { id: key };
  if (save !== undefined) {
    await writing.objectStore("saves").put(save, id);
    if (patches > 0) await writing.objectStore("patches").delete(patchesOf(id));
  } else if (before && patch !== undefined) {
    await writing.objectStore("patches").put({ base: entry.base ?? "", patch }, [id, patches]);
  } else {
    await setAside(writing, key, entry);
    tellUser({ kind: "damaged" });
    return { games: [key] };
  }
  const now = Date.now();
  const derived = { card, prints, patches: save === undefined ? patches + 1 : 0 };
  await games.put({ added: now, updated: now, ...before, ...facts, ...derived, id, rev });
  written[rev] = id;
  return { games: [...new Set([key, ...Object.values(written)])], written };
}

defineKind<GameChange>("game", { knows: () => true, write: writeGame });
