// The list of a set's puzzles, with how each has gone.
import { useLayoutEffect } from "preact/hooks";
import { words } from "../../locales/text";
import { progress } from "../../store/things/puzzles";
import { openedHomework, storedRooms } from "../../store/things/rooms";
import { Actions, Button } from "../../ui/button";
import { useTitle } from "../../ui/navigation";
import { onDemand } from "../../ui/notice";
import { type Homework, nextTask, taskParams } from "./homework";
import { paramsOf } from "./homework-address";
import { go, Tile } from "./parts";
import { outcomeOf, solvedCount } from "./selection";

const t = words("puzzles");
const roomWords = words("rooms");
const MOST_LISTED = 30;

function unlist(query: string, ...first: string[]) {
  openedHomework.update(({ sets }) => ({
    sets: [...first, ...sets.filter((other) => other !== query)].slice(0, MOST_LISTED),
  }));
}

/** The sets that have been opened on this device. */
export function HomeworkList() {
  const { sets } = openedHomework.value;
  const row = (query: string) => {
    const params = paramsOf(query);
    const name = params.title || t("homework");
    const remove = { label: roomWords("remove", { name }), symbol: "×", class: "icon" };
    const actions = [
      { label: name, run: () => go(params) },
      { ...remove, run: () => unlist(query) },
    ];
    return <Actions key={query} class="listed-homework" actions={actions} />;
  };
  return sets.length > 0 ? [<h2>{t("homework")}</h2>, ...sets.map(row)] : null;
}

export function HomeworkPage({ homework }: { homework: Homework }) {
  useTitle(t("homework"));
  const { title, puzzles } = homework;
  const query = `${new URLSearchParams(homework.params)}`;
  useLayoutEffect(() => {
    unlist(query, query);
    if (storedRooms.names().length === 0) return;
    onDemand(import("../rooms/hand-in"), (rooms) => rooms.attendClass(query));
  }, [query]);
  const handIn = () => onDemand(import("../rooms/hand-in"), (rooms) => rooms.openHandIn(query));
  const outcomes = puzzles.map((puzzle) => outcomeOf(progress.value, puzzle));
  const solved = solvedCount(progress.value, puzzles);
  const next = nextTask(homework, progress.value);
  const open = (index: number) => go(taskParams(homework, index));
  const tiles = puzzles.map((puzzle, index) => {
    const outcome = outcomes[index];
    return (
      <Tile
        key={index}
        puzzle={puzzle}
        number={index + 1}
        state={outcome === "answer-shown" ? outcome : outcome ? "solved" : null}
        caption={outcome && outcome !== "solved" ? t(outcome) : undefined}
        run={() => open(index)}
      />
    );
  });
  return (
    <div class="page puzzle-page narrow">
      <section class="card stack puzzle-run">
        {title && <h2>{title}</h2>}
        <p>{t("tally", { solved, count: puzzles.length })}</p>
        {next !== undefined && (
          <Button
            primary
            label={t(outcomes.some(Boolean) ? "resume" : "start")}
            run={() => open(next)}
          />
        )}
        {solved === puzzles.length && <p class="good">{t("homeworkDone")}</p>}
        {solved < puzzles.length && next === undefined && <p>{t("homeworkShown")}</p>}
        {outcomes.some(Boolean) && <Button label={roomWords("handIn")} run={handIn} />}
      </section>
      <div class="puzzle-tiles">{tiles}</div>
    </div>
  );
}
