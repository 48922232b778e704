// The lessons, by chapter.
import type { Signal } from "@preact/signals";
import { words } from "../../../locales/text";
import { Group, go } from "../parts";
import { isFinished, type Lesson, lessons, openStep, stepParams } from "./lessons";

const t = words("course");

function LessonButton({ lesson }: { lesson: Lesson }) {
  const name = `${lessons.indexOf(lesson) + 1}. ${t(lesson.id)}`;
  const finished = isFinished(lesson);
  return (
    <button
      type="button"
      aria-label={finished ? t("finished", { name }) : name}
      onClick={() => go(stepParams(openStep(lesson)))}
    >
      {name}
      {finished && <b class="good"> ✓</b>}
    </button>
  );
}

export function Chapters({ unfolded }: { unfolded: Signal<string[]> }) {
  const group = (chapter: Lesson["chapter"]) => {
    const list = lessons.filter((lesson) => lesson.chapter === chapter);
    const counts = { done: list.filter(isFinished).length, count: list.length };
    return (
      <Group
        key={chapter}
        name={chapter}
        title={t(chapter)}
        tally={t("tally", counts)}
        {...counts}
        unfolded={unfolded}
      >
        {() => (
          <div class="course-lessons">
            {list.map((lesson) => (
              <LessonButton key={lesson.id} lesson={lesson} />
            ))}
          </div>
        )}
      </Group>
    );
  };
  const chapters = new Set(lessons.map(({ chapter }) => chapter));
  return <div class="puzzle-groups">{[...chapters].map(group)}</div>;
}
