// The list of puzzles, with what to do next at the top.
import { adoptStyles, h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { isBeingSaved, readProgress, today } from "../../library/puzzle-progress";
import { puzzlesText as t } from "../../locales/text";
import css from "../../play/attempt/coach.css";
import { ruleName } from "../../ui/errors";
import { GRADES, ofGrade, type Puzzle, puzzleOfDay, puzzles } from "./collection";
import { type AnyPuzzle, duePuzzles, firstNew, idOf } from "./course";

/** "Easy · Renju · Stop the three" */
export function describe(lang: Lang, { grade, rule, theme }: Puzzle): string {
  const parts = [t(lang, `grade${grade}` as "grade1"), rule === "renju" && ruleName(lang, rule)];
  return [...parts, t(lang, theme)].filter(Boolean).join(" · ");
}

export function hub(lang: Lang, open: (puzzle: AnyPuzzle) => void): HTMLElement {
  adoptStyles(css);
  const progress = readProgress();
  const isSolved = (puzzle: AnyPuzzle) => progress.solved.includes(idOf(puzzle));
  let offered = false;

  /** The first offer that is still to be done stands out. */
  const offer = (title: string, about: string, action: string, puzzle: AnyPuzzle, done = false) => {
    const primary = !offered && !done;
    offered ||= primary;
    const attributes = { type: "button", class: primary && "primary", onclick: () => open(puzzle) };
    return h(
      "section",
      { class: "coach-card puzzle-offer" },
      h("div", {}, h("h2", {}, title), h("p", { class: done ? "note good" : "note" }, about)),
      h("button", { ...attributes, "aria-label": `${action}: ${title}` }, action),
    );
  };

  const tile = (puzzle: AnyPuzzle, index: number) => {
    const number = "number" in puzzle ? puzzle.number : index + 1;
    const state = idOf(puzzle) in progress.due ? "isMissed" : isSolved(puzzle) && "isSolved";
    const label = [t(lang, "puzzle", { number }), state && t(lang, state)]
      .filter(Boolean)
      .join(", ");
    const [tone, sign] = state ? { isMissed: ["bad", " ↻"], isSolved: ["good", " ✓"] }[state] : [];
    const attributes = { type: "button", class: tone, "aria-label": label };
    return h("button", { ...attributes, onclick: () => open(puzzle) }, `${number}`, sign);
  };

  const group = (title: string, list: AnyPuzzle[]) => {
    const tally = t(lang, "tally", { solved: list.filter(isSolved).length, count: list.length });
    return h(
      "details",
      { class: "coach-card" },
      h("summary", {}, title, h("span", { class: "note" }, tally)),
      h("div", { class: "puzzle-list" }, ...list.map(tile)),
    );
  };

  const lesson = ofGrade(0);
  const step = lesson.find((puzzle) => !isSolved(puzzle));
  const due = duePuzzles(progress);
  const daily = puzzleOfDay(today());
  const dailyDone = progress.daily === today();
  const next = firstNew(puzzles.slice(lesson.length), progress);
  const solve = t(lang, "solve");
  return h(
    "div",
    { class: "puzzle-hub" },
    !isBeingSaved() && h("p", { class: "note bad" }, t(lang, "notSaved")),
    step &&
      offer(
        t(lang, "lesson"),
        t(lang, "lessonAbout"),
        t(lang, step.number > 1 ? "resume" : "start"),
        step,
      ),
    due[0] && offer(t(lang, "due"), t(lang, "dueAbout", { count: due.length }), solve, due[0]),
    offer(
      t(lang, "daily"),
      dailyDone ? t(lang, "dailyDone") : describe(lang, daily),
      solve,
      daily,
      dailyDone,
    ),
    next && offer(t(lang, "onwards"), describe(lang, next), solve, next),
    progress.own.length > 0 && group(t(lang, "own"), progress.own),
    group(t(lang, "lesson"), lesson),
    ...GRADES.map((grade) => group(t(lang, `grade${grade}`), ofGrade(grade))),
  );
}
