// The list of a set's puzzles, with how each has gone.
import { words } from "../../locales/text";
import { progress } from "../../store/things/puzzles";
import { Button } from "../../ui/button";
import { outcomeOf, solvedCount } from "./course";
import { type Homework, nextTask, taskParams } from "./homework";
import { go, Tile, useTitle } from "./parts";

const t = words("puzzles");

export function HomeworkPage({ homework }: { homework: Homework }) {
  useTitle(t("homework"));
  const { title, puzzles } = homework;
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
    <div class="puzzle-page narrow">
      <section class="card puzzle-run">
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
      </section>
      <div class="puzzle-tiles">{tiles}</div>
    </div>
  );
}
