// The list of a set's puzzles, with her progress.
import { fill, h } from "../../lib/dom";
import { readProgress } from "../../library/puzzle-progress";
import { puzzlesText as t } from "../../locales/text";
import type { Host, ScreenHandle } from "../../ui/host";
import { isSolved } from "./course";
import { type Homework, nextTask, taskParams } from "./homework";
import { tile } from "./tiles";

export function homeworkPage(root: HTMLElement, host: Host, homework: Homework): ScreenHandle {
  const open = (index: number) => host.open("puzzles", { params: taskParams(homework, index) });
  const update = () => {
    const { lang } = host;
    const { title, puzzles } = homework;
    const progress = readProgress();
    const solved = puzzles.filter((puzzle) => isSolved(progress, puzzle)).length;
    const next = nextTask(homework, progress);
    const onward =
      next === undefined
        ? h("p", { class: "good" }, t(lang, "homeworkDone"))
        : h(
            "button",
            { type: "button", class: "primary", onclick: () => open(next) },
            t(lang, solved ? "resume" : "start"),
          );
    const card = h(
      "section",
      { class: "card puzzle-run" },
      title && h("h2", {}, title),
      h("p", {}, t(lang, "tally", { solved, count: puzzles.length })),
      onward,
    );
    const tiles = puzzles.map((puzzle, index) => {
      const state = isSolved(progress, puzzle) ? "solved" : undefined;
      return tile(lang, puzzle, progress, () => open(index), { state, number: index + 1 });
    });
    host.setTitle(t(lang, "homework"));
    const list = h("div", { class: "puzzle-tiles" }, ...tiles);
    fill(root, h("div", { class: "puzzle-page narrow" }, card, list));
  };
  update();
  return { update, dispose() {} };
}
