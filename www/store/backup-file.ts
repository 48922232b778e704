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
  /** `lines` counts those that follow, so that a file which is cut off can be told. */
  | { wuziqi: "backup"; version: number; made: number; lines?: number }
  | Part
  | { collection: Collection }
  | { game: Partial<Facts> & { id: string; save: string } };

export function lineOf(line: BackupLine): string {
  return `${JSON.stringify(line)}\n`;
}

/** Many lines at once. */
export interface Lines {
  text: Blob;
  count: number;
}

export function backupOf(parts: (string | Lines)[]): Blob {
  const lines = parts.reduce(
    (sum: number, part) => sum + (typeof part === "string" ? 1 : part.count),
    0,
  );
  const header = lineOf({ wuziqi: "backup", version: BACKUP_VERSION, made: Date.now(), lines });
  return new Blob([header, ...parts.map((part) => (typeof part === "string" ? part : part.text))]);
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
