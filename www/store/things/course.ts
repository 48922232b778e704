// When each lesson was first finished. How its exercises went is kept with the puzzles.
import { today } from "../../lib/days";
import { type Data, declare } from "../registry";

interface Course {
  finished: Record<string, number>;
}

function parse(data: Data): Course {
  const { finished } = data as unknown as Course;
  const isSound = Object.values(finished).every(Number.isInteger);
  if (!isSound) throw new Error("The record of the course is damaged.");
  return { finished };
}

/** The earlier day is kept. */
function merge(mine: Course, theirs: Course): Course {
  const all = [...Object.entries(mine.finished), ...Object.entries(theirs.finished)];
  return { finished: Object.fromEntries(all.sort(([, a], [, b]) => b - a)) };
}

export const course = declare<Course>({
  key: "course",
  version: 1,
  initial: { finished: {} },
  parse,
  merge,
});

export function finishLesson(id: string) {
  course.update((before) => merge(before, { finished: { [id]: today() } }));
}
