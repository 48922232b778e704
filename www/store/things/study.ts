// What Study and the Explorer remember, beside their games.
import type { Draft, Point } from "../../wasm/full";
import { declare, declareKeyed } from "../registry";

export const MOST_LINES = 10;
export const PACES = ["off", "brief", "endless"] as const;
export type Pace = (typeof PACES)[number];

export const analysisSettings = declare<{ lines: number; pace: Pace }>({
  key: "study-analysis",
  version: 1,
  initial: { lines: 3, pace: "brief" },
  parse({ lines, pace }) {
    const known = PACES.find((each) => each === pace);
    const isCount = typeof lines === "number" && Number.isInteger(lines);
    if (!known || !isCount || lines < 1 || lines > MOST_LINES) throw new Error("Unknown settings.");
    return { lines, pace: known };
  },
});

export interface UnfinishedDraft {
  /** The game and the node at which the editor was opened. */
  game: string;
  way: string;
  draft: Draft;
}

/** What was left in the position editor without pressing Done or Cancel. */
export const studyDraft = declare<{ left?: UnfinishedDraft }>({
  key: "study-draft",
  version: 1,
  initial: {},
  parse(data) {
    const left = data.left as UnfinishedDraft | undefined;
    if (left && !Array.isArray(left.draft.cells)) throw new Error("The draft has no cells.");
    return left ? { left } : {};
  },
  merge: (mine, theirs) => (mine.left ? mine : theirs),
});

function isLine(line: unknown): line is Point[] {
  const isByte = (value: number) => Number.isInteger(value) && value >= 0 && value < 256;
  return Array.isArray(line) && line.every(({ x, y }) => isByte(x) && isByte(y));
}

/** The lines that a drill has yet to repeat, by `library:side:hash of the position`. */
export const drills = declareKeyed<{ lines: Point[][] }>({
  key: "drill",
  version: 1,
  parse({ lines }) {
    if (!Array.isArray(lines) || !lines.every(isLine)) throw new Error("These are no lines.");
    return { lines };
  },
  merge(mine, theirs) {
    const lines = [...mine.lines, ...theirs.lines];
    return { lines: [...new Map(lines.map((line) => [JSON.stringify(line), line])).values()] };
  },
});
