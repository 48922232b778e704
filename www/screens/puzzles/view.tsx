// The Learn screen: the page that its address names.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { adoptStyles } from "../../lib/dom";
import { words } from "../../locales/text";
import { progress } from "../../store/things/puzzles";
import { type Params, type ScreenProps, setParams } from "../../ui/navigation";
import { notify } from "../../ui/notice";
import { filterOf, posedAt } from "./address";
import { Calendar } from "./calendar";
import { LessonPage } from "./course/lesson-page";
import { stepAt } from "./course/lessons";
import { Home } from "./home";
import { homeworkAt } from "./homework";
import { HomeworkPage } from "./homework-page";
import { fetchPacks } from "./packs";
import { Picker } from "./picker";
import { RunPage } from "./run-page";
import { SolvingPage } from "./solving";
import css from "./style.css";
import { upgradeProgress } from "./upgrade";

function NoSuchPuzzle() {
  useLayoutEffect(() => {
    setParams({});
    notify(words("puzzles")("noSuchPuzzle"));
  }, []);
  return <Home data={undefined} />;
}

/** Throws for a link or a set that is damaged. */
function pageAt({ params, data }: ScreenProps): ComponentChildren {
  upgradeProgress();
  if (params.view === "run") return <RunPage data={data} />;
  if (params.view === "calendar") return <Calendar />;
  if (params.view === "pick") return <Picker />;
  if (params.set !== undefined) {
    const homework = homeworkAt(params);
    const index = Number(params.at) - 1;
    const puzzle = homework.puzzles[index];
    if (!puzzle) return <HomeworkPage homework={homework} />;
    return <SolvingPage posed={{ puzzle, task: { homework, index } }} params={params} />;
  }
  if (params.lesson !== undefined) {
    const step = stepAt(params);
    return step ? <LessonPage step={step} /> : <NoSuchPuzzle />;
  }
  const posed = posedAt(params);
  if (posed === "unknown") return <NoSuchPuzzle />;
  return posed ? <SolvingPage posed={posed} params={params} /> : <Home data={data} />;
}

/**
 * A puzzle waits only for its own pack, and a list for all that it shows. If the others cannot be
 * had, the puzzles that are built in will do.
 */
async function packsFor(params: Params) {
  await fetchPacks([params.id ?? "", ...(params.picks?.split(".") ?? [])]);
  const rest = fetchPacks(Object.keys(progress.value.due), filterOf(params).rule).catch(
    console.warn,
  );
  const isPuzzle = ["id", "day", "link", "lesson", "set"].some((name) => name in params);
  if (params.view ? params.view === "pick" : !isPuzzle) await rest;
}

export default function PuzzlesScreen(props: ScreenProps) {
  adoptStyles(css);
  const [{ page, error }, show] = useState<{ page?: ComponentChildren; error?: unknown }>({});
  useLayoutEffect(() => {
    packsFor(props.params)
      .then(() => show({ page: pageAt(props) }))
      .catch((error) => show({ error }));
  }, []);
  if (error) throw error;
  return page;
}
