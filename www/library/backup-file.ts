// A backup is JSON Lines: a header, then a line for each part, collection and game. A damaged line
// costs only itself. Writing one needs no worker, so it can rescue what storage refuses.
import type { Played } from "./played";
import type { Collection, Heading } from "./worker/types";

export const BACKUP_VERSION = 1;
const START = '{"wuziqi":"backup"';

export type BackupLine =
  | { wuziqi: "backup"; version: number; made: number }
  /** A value of localStorage, by its key. */
  | { part: string; value: Record<string, unknown> }
  /** A game of the desk. */
  | { played: Played }
  | { collection: Collection }
  | { game: Heading & { save: string } };

export function lineOf(line: BackupLine): string {
  return `${JSON.stringify(line)}\n`;
}

export function backupOf(lines: BlobPart[]): Blob {
  return new Blob([
    lineOf({ wuziqi: "backup", version: BACKUP_VERSION, made: Date.now() }),
    ...lines,
  ]);
}

export function backupName(kind: "backup" | "unsaved"): string {
  return `wuziqi-${kind}-${dayOf(Date.now())}.jsonl`;
}

/** As in 2024-05-01, by the user's own calendar. */
export function dayOf(time: number): string {
  const MINUTE_MS = 60_000;
  return new Date(time - new Date(time).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 10);
}

export async function isBackup(file: Blob): Promise<boolean> {
  // A file that cannot be read is no backup; whoever opens it next says why.
  const start = await file.slice(0, START.length).text().catch(String);
  return start === START;
}
