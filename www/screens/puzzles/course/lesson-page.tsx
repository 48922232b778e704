// One exercise, under its lesson's idea.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { lang, words } from "../../../locales/text";
import { AttemptPage } from "../../../play/attempt/view";
import { classes } from "../../../ui/button";
import { ICONS } from "../../../ui/icon";
import { goToPlay, useTitle } from "../../../ui/navigation";
import { samePoint } from "../../../view/scene";
import { shareAction, turnTo } from "../parts";
import { isDone, nextLesson, openStep, type Step, stepParams } from "./lessons";
import { Practising } from "./state";

const t = words("course");
const puzzleText = words("puzzles");

export function LessonPage({ step }: { step: Step }) {
  // The record's comments are in one language.
  const practising = useMemo(() => new Practising(step), [lang.value]);
  const { attempt, record, goal, isExample, next } = practising;
  const { lesson, exercise } = step;
  useTitle(t(lesson.id));
  const { state, line } = attempt.view;
  useLayoutEffect(() => practising.showExample(), [attempt.view]);
  const { comment, markup } = record.lesson();
  const isSolved = state === "solved";
  const following = nextLesson(lesson);
  const onward = next
    ? { label: puzzleText("next"), run: () => turnTo(stepParams(next)) }
    : following && { label: t("nextLesson"), run: () => turnTo(stepParams(openStep(following))) };
  const play = { label: puzzleText("play"), run: goToPlay };
  const ways = [!next && onward && play, { ...(onward ?? play), primary: true }];
  const own = attempt
    .actions(lang.value)
    .filter(({ primary }) => !primary || state !== "answered" || !isExample);
  const tools = [
    goal !== "tree" && shareAction(() => record.lineOnly(), goal),
    next && onward && !isSolved && { ...onward, label: puzzleText("skip"), icon: ICONS.next },
  ];
  const count = lesson.exercises.length - 1;
  const where = t(isExample ? "example" : "yourTurn", {
    number: lesson.exercises.indexOf(exercise),
    count,
  });
  const isChoosing = attempt.isAtStart || state === "answered";
  const labels = markup.labels.filter(
    ({ point }) => isChoosing && !samePoint(line?.points[0], point),
  );
  // An example's status line names its move, so the task goes with the idea.
  const idea = [t(`${lesson.id}.text`), isExample && comment].filter(Boolean);
  return (
    <AttemptPage
      attempt={attempt}
      task={comment}
      markup={lesson.chapter === "openings" ? { ...markup, labels } : undefined}
      header={<p>{idea.join(words("coach")("space"))}</p>}
      actions={isSolved ? [...own, ...ways] : own}
      tools={tools}
    >
      <div class="puzzle-steps" aria-hidden="true">
        {lesson.exercises.map((one) => (
          <i key={one.id} class={classes(isDone(one) && "solved", one === exercise && "current")} />
        ))}
      </div>
      <p class="note">{isSolved && !next ? t(following ? "lessonDone" : "courseDone") : where}</p>
    </AttemptPage>
  );
}
