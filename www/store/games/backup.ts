// Makes and restores a backup: the registry's things here, and the games in the worker.

import { download } from "../../lib/dom";
import type { Call } from "../../lib/worker-client";
import { backupName, backupOf, type Part } from "../backup-file";
import { presentKey } from "../migration/things";
import { tellUser } from "../news";
import { declarationOf, readableValue, thingAt } from "../registry";
import { lastBackup } from "../things/device";
import type { ImportJob, Progress } from "../types";
import type { Restored } from "../worker/restore";
import { ask, inSteps, worker } from "./client";
import { leftovers } from "./leftovers";
import { thingLines, unwrittenGameLines } from "./rescue";

export interface Outcome extends Restored {
  /** The declared keys of the things that were restored. */
  parts: string[];
  /** Whether storage has refused one of them. */
  isPartUnkept: boolean;
}

export function backUp(onProgress?: (progress: Progress) => void): Call<Blob> {
  return inSteps(async (step) => {
    await leftovers.done;
    const games = await step(() => worker.start("backUp", [], onProgress));
    return games && backupOf([...thingLines(() => true), games, ...(await unwrittenGameLines())]);
  });
}

export function saveBackup(file: Blob) {
  download(backupName("backup"), file);
  lastBackup.set({ at: Date.now() });
}

async function restoreThings(parts: Part[]) {
  const restored = new Set<string>();
  const kept: Promise<boolean>[] = [];
  let unreadable = 0;
  for (const { part, version = 1, value: data } of parts) {
    const key = presentKey(`${part}`);
    const declaration = declarationOf(key);
    const theirs = declaration && readableValue({ key, version, data });
    if (!theirs) {
      unreadable++;
      continue;
    }
    const { merge } = declaration;
    const thing = thingAt<object | undefined>(key, undefined);
    kept.push(thing.update((mine) => (mine && merge ? merge(mine, theirs) : theirs)));
    restored.add(declaration.key);
  }
  const isPartUnkept = (await Promise.all(kept)).includes(false);
  return { parts: [...restored], isPartUnkept, unreadable };
}

/** The things come first. If the tab closes among the games, the next start does the rest. */
export function restore(file: Blob, onProgress?: (progress: Progress) => void): Call<Outcome> {
  return inSteps(async (step) => {
    const parts = await step(() => worker.start("partsOfBackup", [file]));
    if (!parts) return null;
    const things = await restoreThings(parts);
    const games = await step(() => worker.start("restoreGames", [file], onProgress));
    return games && { ...games, ...things, unreadable: games.unreadable + things.unreadable };
  });
}

/** Goes on with what a closed tab had begun to import or restore. */
export async function finishImport(job: ImportJob) {
  const isFinished = await ask("finishImport", job.id);
  if (isFinished === undefined) return;
  const names = job.files.map(({ name }) => name).filter(Boolean);
  tellUser({ kind: isFinished ? "importFinished" : "importCut", names });
}
