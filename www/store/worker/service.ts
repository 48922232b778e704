// All that a page can ask of the games' worker.
import { currentCall, type ServedCall } from "../../lib/worker-server";
import { read, refused } from "../database";
import { noteChanged } from "./catalogue";
import { explorerCalls } from "./explorer";
import { importFiles, readFiles, requestsOf } from "./import";
import { endJob, inTurns, putJob } from "./jobs";
import { listCalls } from "./lists";
import { type JournalEntry, migrate } from "./migration";
import { partsOfBackup, restoreGames } from "./restore";
import { studyCalls } from "./studies";

/** An import that is cut short more often may be what crashes the tab. */
const MOST_RETRIES = 3;

/** These calls wait for storage, which may be slow or never answer. Study's calls go by them. */
function aside<Calls extends Record<string, (...args: never[]) => unknown>>(calls: Calls): Calls {
  const entries = Object.entries(calls).map(([name, call]) => [
    name,
    (...args: never[]) => {
      currentCall().release();
      return call(...args);
    },
  ]);
  return Object.fromEntries(entries);
}

/**
 * Waits for the tab that began it, if that is still open. Returns whether all its games are stored,
 * or nothing if that tab has seen to it. If they are not, the user must open the files again.
 */
async function finishImport(id: string, call: ServedCall): Promise<boolean | undefined> {
  const found = await inTurns(id, () => read((reading) => reading.objectStore("imports").get(id)));
  if (!found) return undefined;
  const job = { ...found, retries: (found.retries ?? 0) + 1 };
  const finish = async (contents: Blob) => {
    await putJob(job);
    if (job.kind === "backup") return (await restoreGames(contents, call, job)).unkept === 0;
    const results = await importFiles(await requestsOf(contents, job), call, job);
    return results.every((result) => result.kind === "games" && result.unkept === 0);
  };
  const contents = job.retries <= MOST_RETRIES && job.contents;
  const isFinished = contents && (await finish(contents).catch(refused));
  await endJob(id);
  return Boolean(isFinished);
}

/** Two tabs that start together must not both do what an earlier visit has left. */
const leftoverCalls = {
  migrate: (journal: JournalEntry[]) => inTurns("leftovers", () => migrate(journal)),
  finishImport(id: string) {
    const call = currentCall();
    return inTurns("leftovers", () => finishImport(id, call));
  },
};

export const service = {
  changed: noteChanged,
  ...studyCalls,
  ...aside({ ...listCalls, ...leftoverCalls, readFiles, partsOfBackup }),
  ...aside({ restoreGames: (file: Blob) => restoreGames(file, currentCall()) }),
  ...explorerCalls(),
};

export type Service = typeof service;
