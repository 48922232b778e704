// Puzzles on paper, six to a page, with their answers on pages of their own.
import { h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { printText as t } from "../../locales/text";
import { findHint, ready, type Work } from "../../play/attempt/examiner";
import { explain, ruleName } from "../../ui/errors";
import type { Host } from "../../ui/host";
import { sideName } from "../../view/names";
import type { Point } from "../../view/scene";
import { zoomTo } from "../../view/zoom";
import type { Game, PuzzleGoal } from "../../wasm/full";
import { bookFigure, Printout } from "./printout";

const PER_PAGE = 6;
/** A tree may go on to the end of a game. */
const LONGEST_ANSWER = 21;

/** The game stands at the puzzle's position, which is all set-up stones. */
export interface Exercise {
  game: Game;
  goal: PuzzleGoal;
}

function findAnswer({ game, goal }: Exercise): Work<{ line: Point[] }> {
  return goal === "tree" ? ready({ line: game.treeAnswer() }) : findHint(game, { goal });
}

/** Keeps her own crop if the answer fits it, and else zooms to the stones and the answer. */
function cropped(game: Game, answer: Point[]): Game {
  const { width, height } = game;
  const { crop: own, labels, shapes, arrows } = game.lesson().markup;
  const fits = ({ x, y }: Point) =>
    own && x >= own.left && x <= own.right && y >= own.top && y <= own.bottom;
  const marked = [...labels, ...shapes].map(({ point }) => point);
  const shown = [...answer, ...marked, ...arrows.flatMap(({ from, to }) => [from, to])];
  const crop =
    own && answer.every(fits) ? own : zoomTo({ width, height, cells: game.cells() }, shown);
  const { left = 0, top = 0, right = width - 1, bottom = height - 1 } = crop ?? {};
  const view = `${game.pointName(left, top)}:${game.pointName(right, bottom)}`;
  const copy = game.copy();
  copy.annotate({ black: "", white: "", turn: "", moves: "", marks: "", at: "", view });
  return copy;
}

function box(figure: Element, heading: string, text: string): HTMLElement {
  return h("figure", {}, figure, h("figcaption", {}, h("b", {}, heading), h("span", {}, text)));
}

function question(lang: Lang, { game, goal }: Exercise, number: number, answer: Point[]) {
  const side = sideName(lang, game.status().turn);
  const { title, comment } = game.lesson();
  const { rule } = game.options();
  const about = [rule !== "freestyle" && ruleName(lang, rule), title, comment];
  const task = `${number}. ${t(lang, `task-${goal}`, { side })}`;
  return box(bookFigure(cropped(game, answer), 0), task, about.filter(Boolean).join(" · "));
}

function solution(lang: Lang, { game, goal }: Exercise, number: number, answer: Point[]) {
  const [first] = answer;
  const played = cropped(game, answer);
  const names = [];
  for (const { x, y } of answer) {
    if (played.click(x, y) !== "played") break;
    names.push(game.pointName(x, y));
  }
  // Her marks on the last move would hide its numbers.
  const figure = bookFigure(played.asDiagram(), 1);
  if (!first) return box(figure, `${number}. ${t(lang, "noAnswer")}`, "");
  const said = game.judgeInTree(first.x, first.y).comment;
  const line = names.length > 1 && names.join(" ");
  const about = [line, said, goal === "improve" && t(lang, "estimate")];
  return box(figure, `${number}. ${names[0]}`, about.filter(Boolean).join(" · "));
}

function pages(boxes: HTMLElement[], header: () => HTMLElement): HTMLElement[] {
  return Array.from({ length: Math.ceil(boxes.length / PER_PAGE) }, (_, page) => {
    const own = boxes.slice(page * PER_PAGE, (page + 1) * PER_PAGE);
    return h("article", { class: "sheet worksheet" }, header(), ...own);
  });
}

export async function printWorksheet(host: Host, title: string, exercises: Exercise[]) {
  const { lang } = host;
  const printout = new Printout(lang, t(lang, "worksheet"));
  const name = title.trim() || t(lang, "worksheet");
  const head = (aside: HTMLElement) => h("div", { class: "head" }, h("h2", {}, name), aside);
  const answers: Point[][] = [];
  const all = (make: typeof question) =>
    exercises.map((exercise, place) => make(lang, exercise, place + 1, answers[place] ?? []));
  const questions = () =>
    pages(all(question), () => head(h("p", { class: "name" }, t(lang, "name"))));
  const waiting = () => t(lang, "solving", { done: answers.length, count: exercises.length });

  printout.show(questions(), waiting());
  let work: Work<{ line: Point[] }> | undefined;
  printout.dialog.addEventListener("close", () => work?.cancel());
  try {
    for (const exercise of exercises) {
      work = findAnswer(exercise);
      const found = await work.result;
      if (!found || !printout.dialog.open) return;
      // The engine's line after a defence or a strong move is only its guess.
      const isForced = exercise.goal === "win" || exercise.goal === "tree";
      answers.push(found.line.slice(0, isForced ? LONGEST_ANSWER : 1));
      printout.tell(waiting());
    }
  } catch (error) {
    printout.show(questions());
    return printout.tell(t(lang, "withoutAnswers", { reason: explain(lang, error) }));
  }
  const solutions = pages(all(solution), () => head(h("p", {}, t(lang, "answers"))));
  printout.show([...questions(), ...solutions]);
}
