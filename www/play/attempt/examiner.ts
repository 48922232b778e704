// Who judges a puzzle's moves and gives its hints: the engine, unless the puzzle brings its own.
import { type Job, startJob } from "../../engine/client";
import {
  type Assignment,
  type Goal,
  type Hint,
  type Judgement,
  NO_DOWNLOAD,
  type Ruling,
} from "../../engine/coach-results";
import { type Point, samePoint } from "../../view/scene";
import type { Game } from "../../wasm/play";

export type Work<T> = Pick<Job<T>, "result" | "cancel">;

/** A judgement. An author may call a move "wrong" with no reason, or give hers in a `comment`. */
export interface Finding extends Partial<Omit<Judgement, "ruling">> {
  ruling: Ruling | "wrong";
  /** From the opponent's answer on. */
  line: Point[];
  comment?: string;
}

/** A hint. Its `line` is empty where there is no move to name. */
export type Advice = Pick<Hint, "line"> & Partial<Hint>;

/** The game is only lent: what is needed of it must be read before the call returns. */
export interface Examiner {
  judge(before: Game, point: Point, ask: Assignment & { nodes: number }): Work<Finding>;
  hint(game: Game, ask: Assignment): Work<Advice>;
}

/** An answer that needs no work. */
export function ready<T>(value: T): Work<T> {
  return { result: Promise.resolve(value), cancel() {} };
}

/** With `assignment`, the hint leads towards a puzzle's goal. A side that can only pass gets none. */
export function findHint(game: Game, assignment?: Assignment): Work<Advice> {
  const job = startJob("hint", game, { ...NO_DOWNLOAD, assignment });
  const result = job.result.then((done) => done && (done.found ?? { line: [] }));
  return { result, cancel: () => job.cancel() };
}

export const engineExaminer: Examiner = {
  judge(before, point, { nodes, ...assignment }) {
    const weights = assignment.goal === "improve" ? {} : NO_DOWNLOAD;
    const job = startJob("judge", before, { ...weights, point, assignment, nodes });
    return { result: job.result.then((done) => done?.found ?? null), cancel: () => job.cancel() };
  },
  hint: findHint,
};

/**
 * A move that the examiner has named is not turned down, or doubted, by its second and shorter
 * look. A defence is the exception: only a proven loss turns one down.
 */
export function standingBy(
  advice: Advice | undefined,
  point: Point,
  goal: Goal,
  found: Finding,
): Finding {
  const { ruling, proven = true } = found;
  const isAccepted = ruling === "solved" || (ruling === "goes-on" && proven);
  if (isAccepted || goal === "defend" || !advice || !samePoint(advice.line[0], point)) return found;
  if (goal === "win") return { ruling: "goes-on", line: advice.line.slice(1) };
  return ruling === "loses" ? found : { ruling: "solved", proven: false, line: [] };
}
