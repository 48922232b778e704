// What one go at a puzzle leaves in her progress.
import { today } from "../../lib/days";
import { changeDay, type DayRecord, readPractice } from "../../library/practice";
import { isKept, readProgress, recordMiss, recordSolved } from "../../library/puzzle-progress";
import type { Posed } from "./address";
import { idOf, isOwn } from "./collection";
import { isSolved } from "./course";
import { isOnTime } from "./daily";

export class Scoring {
  /** Whether the puzzle will come back tomorrow. */
  comesBack = false;
  /** Whether it had not been solved when this go began. */
  readonly wasNew: boolean;
  private readonly onTime: boolean;

  /** The day is settled now, however long she then takes. */
  constructor(private readonly posed: Posed) {
    const { puzzle, day } = posed;
    this.wasNew = !isSolved(readProgress(), puzzle);
    this.onTime = day !== undefined && isOnTime(day, today(), readPractice().days[day]);
    if (this.onTime) this.noteOfDay(() => ({}));
  }

  /** A puzzle from someone's link leaves no trace, unless it is saved. */
  get isKept(): boolean {
    const { puzzle } = this.posed;
    return !isOwn(puzzle) || isKept(readProgress(), puzzle);
  }

  hinted() {
    this.noteOfDay(({ hints }) => ({ hints: hints + 1 }));
  }

  missed(how: "refuted" | "told") {
    this.noteOfDay(({ misses }) => (how === "told" ? { told: true } : { misses: misses + 1 }));
    if (!this.isKept) return;
    recordMiss(idOf(this.posed.puzzle));
    this.comesBack = true;
  }

  solved() {
    const { puzzle, day, task } = this.posed;
    this.noteOfDay(() => ({ solved: true }));
    if (this.isKept || task) recordSolved(idOf(puzzle), this.onTime ? day : undefined);
  }

  private noteOfDay(edit: (record: DayRecord) => Partial<DayRecord>) {
    const { day } = this.posed;
    if (day !== undefined) changeDay(day, (record) => ({ ...edit(record), onTime: this.onTime }));
  }
}
