// All that a page can ask of the games' worker.
import { currentCall } from "../../lib/worker-server";
import { read, refused } from "../database";
import { noteChanged } from "./catalogue";
import { explorerCalls } from "./explorer";
import { importFiles, readFiles, requestsOf } from "./import";
import { endJob } from "./jobs";
import { listCalls } from "./lists";
import { migrate } from "./migration";
import { partsOfBackup, restoreGames } from "./restore";
import { studyCalls } from "./studies";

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

/** Returns whether all its games are stored. If not, the user must open the files again. */
async function finishImport(id: string): Promise<boolean> {
  const call = currentCall();
  const job = await read((reading) => reading.objectStore("imports").get(id));
  if (!job) return true;
  const finish = async (contents: Blob) => {
    if (job.kind === "backup") return (await restoreGames(contents, call, job)).unkept === 0;
    const results = await importFiles(await requestsOf(contents, job), call, job);
    return results.every((result) => result.kind === "games" && result.unkept === 0);
  };
  // If this crashes the worker, the next start must not try again.
  await endJob(id);
  return (job.contents && (await finish(job.contents).catch(refused))) ?? false;
}

export const service = {
  changed: noteChanged,
  ...studyCalls,
  ...aside({ ...listCalls, readFiles, finishImport, migrate, partsOfBackup }),
  ...aside({ restoreGames: (file: Blob) => restoreGames(file, currentCall()) }),
  ...explorerCalls(),
};

export type Service = typeof service;
