// One exercise of the course: its attempt, what that leaves in the user's progress, and what follows.
import { Attempt } from "../../../play/attempt/attempt";
import { standingOf, withAttempt } from "../../../store/puzzle-results";
import { finishLesson } from "../../../store/things/course";
import { progress } from "../../../store/things/puzzles";
import { type AttemptEvent, type AttemptView, Game } from "../../../wasm/play";
import { stoneSound } from "../../play/sound";
import { isDone, isFinished, recordText, type Step } from "./lessons";

/** The exercise's record, at its position. */
export function recordOf({ exercise }: Step): Game {
  const [record] = Game.readPlainSgf(new TextEncoder().encode(recordText(exercise)), {}) as [Game];
  record.goToMove(exercise.at);
  return record;
}

export class Practising {
  readonly record: Game;
  readonly goal;
  readonly attempt: Attempt;
  readonly isExample: boolean;
  private readonly isReplay: boolean;

  constructor(readonly step: Step) {
    const { lesson, exercise } = step;
    this.record = recordOf(step);
    this.goal = this.record.startPuzzle(true);
    this.isExample = exercise === lesson.exercises[0];
    this.isReplay = isFinished(lesson);
    const standing = standingOf(progress.peek(), exercise.id);
    const { moves, fork } = lesson;
    const terms = { goal: this.goal, moves, fork, strict: true, standing };
    this.attempt = new Attempt(this.record, terms, (event, view) => this.take(event, view));
  }

  /** An example always has its move on show, so also after Try again and Start over. */
  showExample() {
    if (this.isExample && this.attempt.view.message.kind === "task") this.attempt.apply("answer");
  }

  /** The lesson's next open exercise. A finished lesson is gone through again in order. */
  get next(): Step | undefined {
    const { lesson, exercise: current } = this.step;
    const place = lesson.exercises.indexOf(current);
    const later = lesson.exercises.slice(place + 1);
    const onwards = [...later, ...lesson.exercises.slice(0, place)];
    const exercise = this.isReplay ? later[0] : onwards.find((one) => !isDone(one));
    return exercise && { lesson, exercise };
  }

  /** A mistake in a lesson is part of it, so it brings no second chance. */
  private take({ type }: AttemptEvent, { standing }: AttemptView) {
    const { lesson, exercise } = this.step;
    if (type === "moved") stoneSound();
    progress.update((before) => withAttempt(before, exercise.id, standing, type === "solved"));
    if (type === "solved" && isFinished(lesson)) finishLesson(lesson.id);
  }
}
