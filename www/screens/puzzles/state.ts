// One puzzle on the Puzzles screen: what the attempt leaves in the user's progress, and what follows.
import { signal } from "@preact/signals";
import { today } from "../../lib/days";
import { Attempt } from "../../play/attempt/attempt";
import { standingOf } from "../../store/puzzle-results";
import { changeDay, type DayRecord, practice } from "../../store/things/practice";
import { isKept, progress, recordAttempt } from "../../store/things/puzzles";
import type { Params } from "../../ui/navigation";
import type { AttemptEvent, AttemptView } from "../../wasm/play";
import { stoneSound } from "../play/sound";
import { type Posed, puzzleParams, secondChanceParams } from "./address";
import { gameOf, idOf, isOwn, termsOf } from "./collection";
import { isOnTime, recordOf } from "./daily";
import { nextTask, taskParams } from "./homework";
import { nextRated, rate } from "./rating";
import { duePuzzles, type Filter, firstOpen, isNew, onwardsFrom } from "./selection";

/** The events that end a first go. */
const VERDICTS: AttemptEvent["type"][] = ["solved", "refuted", "hinted", "told"];

export class Solving {
  readonly attempt: Attempt;
  /** Whether this go has counted for the rating. */
  readonly isRated = signal(false);
  private readonly isOnTime: boolean;
  private readonly seed = Math.floor(Math.random() * 2 ** 32);

  /** Whether it is begun on time is settled now. */
  constructor(
    readonly posed: Posed,
    private readonly filter: Filter,
  ) {
    const { puzzle, daily } = posed;
    const terms = { ...termsOf(puzzle), standing: standingOf(progress.value, idOf(puzzle)) };
    this.attempt = new Attempt(gameOf(puzzle), terms, (event, view) => this.take(event, view));
    this.isOnTime = !!daily && isOnTime(daily.day, today(), recordOf(practice.value, daily));
    if (this.isOnTime) this.noteOfDay(() => ({}));
  }

  get isSolved(): boolean {
    return this.attempt.view.state === "solved";
  }

  /** A puzzle from someone's link leaves no trace, unless it is saved or set as homework. */
  get isRecorded(): boolean {
    const { puzzle, task } = this.posed;
    const now = progress.value;
    return !isOwn(puzzle) || Boolean(task) || isKept(now, puzzle) || idOf(puzzle) in now.due;
  }

  /** Missed puzzles come before new ones, unless a theme has been chosen. */
  get next(): Params | undefined {
    const { puzzle, task } = this.posed;
    const now = progress.value;
    if (task) {
      const index = nextTask(task.homework, now, task.index);
      return index === undefined ? undefined : taskParams(task.homework, index);
    }
    const [due] = this.filter.theme ? [] : onwardsFrom(puzzle, duePuzzles(now));
    if (due) return secondChanceParams(due);
    const fresh = isOwn(puzzle)
      ? firstOpen(onwardsFrom(puzzle, now.own), now)
      : nextRated(this.filter, this.seed, puzzle);
    return fresh && puzzleParams(fresh, this.filter);
  }

  private take(event: AttemptEvent, { standing }: AttemptView) {
    const { type } = event;
    if (type === "moved") stoneSound();
    const { puzzle } = this.posed;
    const isFirstGo = !isOwn(puzzle) && puzzle.grade > 0 && isNew(progress.value, puzzle);
    if (isFirstGo && VERDICTS.includes(type))
      this.isRated.value ||= rate(puzzle, type === "solved");
    if (this.isRecorded) recordAttempt(idOf(puzzle), type, standing);
    if (type === "refuted") this.noteOfDay(({ misses }) => ({ misses: misses + 1 }));
    if (type === "hinted") this.noteOfDay(({ hints }) => ({ hints: hints + 1 }));
    if (type === "told") this.noteOfDay(() => ({ told: true }));
    if (type === "solved") {
      // The answer may have been seen earlier today, under another address.
      this.noteOfDay(({ told }) => ({ solved: true, told: told || standing === "answer-shown" }));
    }
  }

  /** A day's puzzle whose answer has been shown adds nothing to the streak. */
  private noteOfDay(edit: (record: DayRecord) => Partial<DayRecord>) {
    const { daily } = this.posed;
    if (!daily) return;
    changeDay(daily.isEasy ? "easyDays" : "days", daily.day, (before) => {
      const record = { ...before, ...edit(before) };
      const isStillOnTime =
        this.isOnTime && isOnTime(daily.day, today(), { ...record, onTime: true });
      return { ...record, onTime: isStillOnTime && !record.told };
    });
  }
}
