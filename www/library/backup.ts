// Makes and restores a backup: what localStorage holds is done here, and the games in the worker.
import { readText, store, writeText } from "../lib/store";
import { type BackupLine, backupOf, lineOf } from "./backup-file";
import { checkPlayed, type Desk, viewOf } from "./desk";
import { isInProgress } from "./playing";
import { checkRecord, mergeRecords, recordStore } from "./record";
import { covers } from "./revision";
import type { Restored } from "./worker/backup";

type Data = Record<string, unknown>;

interface Part {
  read(): object | undefined;
  /** Returns whether it is stored. Throws if it is damaged. */
  restore(value: Data): boolean;
}

export interface Outcome extends Omit<Restored, "others"> {
  /** The keys of the parts that were restored. */
  parts: string[];
  /** Whether storage has refused one of them. */
  isPartUnkept: boolean;
}

function merged<T extends object>(
  key: string,
  read: () => T | undefined,
  check: (data: Data) => T,
  merge: (mine: T, theirs: T) => T,
): [string, Part] {
  const restore = (value: Data) => {
    const [mine, theirs] = [read(), check(value)];
    return store(key, 1, check).write(mine ? merge(mine, theirs) : theirs);
  };
  return [key, { read, restore }];
}

/** Whoever reads a setting checks it, so these are copied as they are. */
function copied(key: string): [string, Part] {
  const slot = store(key, 1, (data) => data);
  return [key, { read: slot.read, restore: (value) => slot.write({ ...slot.read(), ...value }) }];
}

const PARTS = new Map([
  merged("record", recordStore.read, checkRecord, mergeRecords),
  ...["settings", "settings-2", "new-game", "new-game-2", "coach", "tips"].map(copied),
]);
const LAST_BACKUP = "last-backup";

/** `games` is what the worker has written. A finished game that it has needs no second line. */
export function wholeBackup(desk: Desk, games: Blob): Blob {
  const parts = [...PARTS].flatMap(([part, { read }]) => {
    const value = read() as Data | undefined;
    return value ? lineOf({ part, value }) : [];
  });
  const onDesk = desk.list().filter((played) => {
    const view = viewOf(played);
    return isInProgress(view) || (view.ending && !played.filed);
  });
  return backupOf([...parts, ...onDesk.map((played) => lineOf({ played })), games]);
}

/** Restores the lines that the worker has left for the page, and counts them in. */
export function restoreRest(desk: Desk, { others, ...counts }: Restored): Outcome {
  const outcome: Outcome = { ...counts, parts: [], isPartUnkept: false };
  const restore = (line: BackupLine) => {
    if ("part" in line && PARTS.has(line.part)) {
      if (PARTS.get(line.part)?.restore(line.value)) outcome.parts.push(line.part);
      else outcome.isPartUnkept = true;
    } else if ("played" in line) {
      const played = { ...checkPlayed(line.played), filed: false };
      const copies = desk.list().filter(({ id }) => id.startsWith(played.id));
      if (copies.some(({ rev }) => covers(rev, played.rev))) outcome.known++;
      else outcome[desk.unsaved.has(desk.put(played)) ? "unkept" : "added"]++;
    }
  };
  for (const line of others) {
    try {
      restore(line);
    } catch {
      outcome.unreadable++;
    }
  }
  return outcome;
}

export function lastBackup(): number | undefined {
  return Number(readText(LAST_BACKUP)) || undefined;
}

export function noteBackup() {
  writeText(LAST_BACKUP, `${Date.now()}`);
}
