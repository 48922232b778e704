// A backup is JSON Lines: a header, then a line for each thing, collection and game. A damaged line
// costs only itself.

import { dayName, today } from "../lib/days";
import type { Collection, Facts } from "./types";

export const BACKUP_VERSION = 2;
const START = '{"wuziqi":"backup"';

/** A thing of the registry. Version 1 left out `version`, which was 1. */
export interface Part {
  part: string;
  version?: number;
  value: unknown;
}

export type BackupLine =
  | { wuziqi: "backup"; version: number; made: number }
  | Part
  | { collection: Collection }
  | { game: Partial<Facts> & { id: string; save: string } };

export function lineOf(line: BackupLine): string {
  return `${JSON.stringify(line)}\n`;
}

export function backupOf(lines: BlobPart[]): Blob {
  const header = lineOf({ wuziqi: "backup", version: BACKUP_VERSION, made: Date.now() });
  return new Blob([header, ...lines]);
}

export function backupName(kind: "backup" | "unsaved"): string {
  return `wuziqi-${kind}-${dayName(today())}.jsonl`;
}

/** An editor may have put a byte-order mark or a blank line before it. */
export async function fileStartsWith(file: Blob, text: string): Promise<boolean> {
  // If it cannot be read, whoever opens it next says why.
  const start = await file
    .slice(0, 2 * text.length)
    .text()
    .catch(String);
  return start.trimStart().startsWith(text);
}

export function isBackup(file: Blob): Promise<boolean> {
  return fileStartsWith(file, START);
}
