// Has the engine check each puzzle, once.
import { computed, effect, signal } from "@preact/signals";
import { startJob } from "../../engine/client";
import { NO_DOWNLOAD } from "../../engine/coach-results";
import type { Check, PuzzleGoal } from "../../wasm/full";

/** The save stands at the puzzle's position. Without a goal, the check finds the one that fits. */
export interface Task {
  save: string;
  goal?: PuzzleGoal;
}

const checks = signal<Record<string, Check>>({});
const keyOf = ({ save, goal }: Task) => `${goal} ${save}`;

/** Nothing, until it has been checked. */
export function checkOf(task: Task): Check | undefined {
  return checks.value[keyOf(task)];
}

/** Checks the tasks in turn, as they come, until it is stopped. `failure` is what the engine threw. */
export function keepChecking(tasks: () => Task[]) {
  const failure = signal<unknown>(undefined);
  const next = computed(() => JSON.stringify(tasks().find((task) => !checkOf(task))));
  const stop = effect(() => {
    if (!next.value) return;
    const task: Task = JSON.parse(next.value);
    const { save, goal } = task;
    const weights = goal === "win" || goal === "defend" ? NO_DOWNLOAD : {};
    const job = startJob("check", { save: () => save }, { ...weights, goal });
    failure.value = undefined;
    job.result.then(
      (result) => {
        if (result?.found) checks.value = { ...checks.peek(), [keyOf(task)]: result.found };
      },
      (error) => {
        failure.value = error;
      },
    );
    return () => job.cancel();
  });
  return { failure, stop };
}
