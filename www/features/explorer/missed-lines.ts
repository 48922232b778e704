// The lines that a drill has yet to repeat, kept for the next drill from the same position.
import { shortHash } from "../../lib/hash";
import { store, writeText } from "../../lib/store";
import type { Point } from "../../view/scene";

const VERSION = 1;

function isLine(line: unknown): line is Point[] {
  const isByte = (value: number) => Number.isInteger(value) && value >= 0 && value < 256;
  return Array.isArray(line) && line.every(({ x, y }) => isByte(x) && isByte(y));
}

function check({ lines }: Record<string, unknown>): { lines: Point[][] } {
  if (!Array.isArray(lines) || !lines.every(isLine)) throw new Error("damaged");
  return { lines };
}

export function missedLines(library: string, side: string, position: string) {
  const key = `drill:${library}:${side}:${shortHash(position)}`;
  const slot = store(key, VERSION, check);
  return {
    read: (): Point[][] => slot.read()?.lines ?? [],
    write: (lines: Point[][]) => (lines.length > 0 ? slot.write({ lines }) : writeText(key, null)),
  };
}
