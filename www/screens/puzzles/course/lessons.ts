// The lessons, their addresses, and how far the user has come. `npm run course` writes their file.
import { type Key, words } from "../../../locales/text";
import { progress } from "../../../store/things/puzzles";
import type { Params } from "../../../ui/navigation";
import type { Fork } from "../../../wasm/play";
import written from "./lessons.json";

const t = words("course");

type LessonId = { [K in Key<"course">]: K extends `${infer Id}.text` ? Id : never }[Key<"course">];

interface Exercise {
  /** What its progress is kept under. */
  id: string;
  /** Its number in an address such as `?lesson=3`. */
  number?: number;
  /** SGF, with a message's name in braces for each comment. */
  record: string;
  /** The move after which it starts. */
  at: number;
}

export interface Lesson {
  id: LessonId;
  chapter: Key<"course">;
  /** The length of the win, and the fork that must start it. */
  moves?: number;
  fork?: Fork;
  /** The first is an example. */
  exercises: Exercise[];
}

/** One exercise of a lesson. */
export interface Step {
  lesson: Lesson;
  exercise: Exercise;
}

export const lessons = written as Lesson[];

export function isDone({ id }: Exercise): boolean {
  return id in progress.value.outcomes;
}

export function isFinished({ exercises }: Lesson): boolean {
  return exercises.every(isDone);
}

/** The first that is unfinished, going on from a lesson and then round to the start. */
export function nextLesson(after?: Lesson): Lesson | undefined {
  const later = after ? lessons.slice(lessons.indexOf(after) + 1) : [];
  return [...later, ...lessons].find((lesson) => !isFinished(lesson));
}

/** Where a lesson goes on, or starts again if it is finished. */
export function openStep(lesson: Lesson): Step {
  const exercise = lesson.exercises.find((one) => !isDone(one)) ?? lesson.exercises[0];
  return { lesson, exercise: exercise as Exercise };
}

export function stepParams({ lesson, exercise }: Step): Params {
  return { lesson: lesson.id, step: `${lesson.exercises.indexOf(exercise) + 1}` };
}

export function stepAt({ lesson: name, step }: Params): Step | undefined {
  for (const lesson of lessons) {
    if (lesson.id === name && step === undefined) return openStep(lesson);
    const exercise = lesson.exercises.find(({ number }, index) =>
      lesson.id === name ? index + 1 === Number(step) : number === Number(name),
    );
    if (exercise) return { lesson, exercise };
  }
  return undefined;
}

/** The record as a teacher would write it in the user's language. */
export function recordText({ record }: Exercise): string {
  const comment = (_: string, key: Key<"course">) => t(key).replace(/[\\\]]/g, "\\$&");
  return record.replace(/\{(\w+)\}/g, comment);
}
