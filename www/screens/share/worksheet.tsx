// Puzzles on paper, six to a page, with their answers on pages of their own.
import { lang, words } from "../../locales/text";
import { failureText } from "../../play/attempt/engine-words";
import { sideName } from "../../view/names";
import { type Check, type Exercise, exerciseOf, type Game, type PuzzleGoal } from "../../wasm/full";
import { Figure, showPaper } from "./paper";
import type { OpenSet } from "./sets";

const t = words("print");
const PER_PAGE = 6;

interface Box {
  svg: string;
  heading: string;
  about: (string | false | null)[];
}

export function flawText(game: Game, { flaw, line: [first] }: Check): string {
  const side = sideName(lang.value, game.status().turn);
  const move = first ? game.pointName(first.x, first.y) : "";
  return flaw ? words("lesson")(`flaw-${flaw}`, { side, move }) : "";
}

function question({ question, turn, rule, title, comment }: Exercise, goal: PuzzleGoal): Box {
  const heading = t(`task-${goal}`, { side: sideName(lang.value, turn) });
  const about = [rule !== "freestyle" && words("errors")(rule), title, comment];
  return { svg: question, heading, about };
}

function solution({ solution, answer, remark, forbidden }: Exercise, goal: PuzzleGoal): Box {
  const foul = forbidden && { point: forbidden[0], foul: words("board")(forbidden[1]) };
  const trap = foul && words("coach")("cannotBlock", foul);
  const about = [
    answer.length > 1 && answer.join(" "),
    trap,
    remark,
    goal === "improve" && t("estimate"),
  ];
  return { svg: solution, heading: `${answer[0]}`, about };
}

function pages(title: string, aside: "name" | "answers", boxes: Box[]) {
  const figures = boxes.map(({ svg, heading, about }, place) => (
    <figure key={place}>
      <Figure svg={svg} />
      <figcaption>
        <b>{`${place + 1}. ${heading}`}</b>
        <p>{about.filter(Boolean).join(" · ")}</p>
      </figcaption>
    </figure>
  ));
  return Array.from({ length: Math.ceil(boxes.length / PER_PAGE) }, (_, page) => (
    <article key={aside + page} class="sheet worksheet">
      <div class="sheet-head">
        <h2>{title.trim() || t("worksheet")}</h2>
        <p class={`sheet-${aside}`}>{t(aside)}</p>
      </div>
      {figures.slice(page * PER_PAGE, (page + 1) * PER_PAGE)}
    </article>
  ));
}

export function showWorksheet({ set, puzzles, checked, failure }: OpenSet) {
  showPaper(t("worksheet"), () => {
    const { title, items } = set.value;
    const [done, count] = [checked.value, items.length];
    if (done < count && !failure.value) return { waiting: t("solving", { done, count }) };
    const all = puzzles.value.map((puzzle) => [exerciseOf(puzzle), puzzle.goal] as const);
    const questions = all.map((each) => question(...each));
    const solutions = done < count ? [] : all.map((each) => solution(...each));
    const reason = done < count && failureText(lang.value, failure.value);
    return {
      sheets: () => [...pages(title, "name", questions), ...pages(title, "answers", solutions)],
      note: reason ? t("withoutAnswers", { reason }) : undefined,
    };
  });
}
