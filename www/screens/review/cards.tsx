// The cards under a review's graph: an error, the best move, and a mistake that recurs.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Moment } from "../../engine/coach-results";
import { lang, words as wordsOf } from "../../locales/text";
import type { Words } from "../../play/attempt/words";
import { stepActions } from "../../play/stepping";
import { practice } from "../../store/things/practice";
import { keepPuzzle } from "../../store/things/puzzles";
import { Actions, type MaybeAction } from "../../ui/button";
import { open } from "../../ui/navigation";
import { notify, onDemand } from "../../ui/notice";
import type { Colour, Point } from "../../view/scene";
import { weaknesses } from "../puzzles/weakness";
import { certainty, glossary, goalOf, reason, remedy, sentence, slipOf } from "./explain";
import type { GameReview } from "./state";

const t = wordsOf("review");
const siteText = wordsOf("site");

interface CardProps {
  title: string;
  /** Which move, or which mistake, it is about. */
  place: string;
  move?: number;
  isCurrent?: boolean;
  /** It takes the focus if it is so when it appears, and whenever it comes to be explained. */
  isAddressed?: boolean;
  isExplained?: boolean;
  isPraise?: boolean;
  /** Follows a click anywhere but on a button. */
  pick?(): void;
  actions: MaybeAction[];
  children: ComponentChildren;
}

function Card(props: CardProps) {
  const { title, place, move, isCurrent, isAddressed, isExplained, isPraise, pick } = props;
  const card = useRef<HTMLElement>(null);
  const reveal = () => {
    card.current?.scrollIntoView({ block: "nearest" });
    if (!card.current?.matches(":focus-within")) card.current?.querySelector("button")?.focus();
  };
  useLayoutEffect(() => void (isAddressed && reveal()), []);
  useLayoutEffect(() => void (isExplained && reveal()), [isExplained]);
  return (
    // biome-ignore lint/a11y: keys reach the same positions through the graph
    <section
      ref={card}
      class="card coach-card"
      data-move={move}
      aria-current={isCurrent || undefined}
      onClick={(event) =>
        event.composedPath().some((node) => node instanceof HTMLButtonElement) || pick?.()
      }
    >
      <header>
        <h3 class={isPraise ? "good" : undefined}>{title}</h3>
        <span class="note">{place}</span>
      </header>
      {props.children}
      <Actions actions={props.actions} />
    </section>
  );
}

function placeOf(words: Words, move: number, side: Colour, played: Point | null): string {
  const point = played ? words.point(played) : wordsOf("play")("pass");
  return t("heading", { move, side: words.side(side), point });
}

interface Props {
  review: GameReview;
  words: Words;
}

/** It names no better move until the user has tried. */
export function MomentCard({ review, words, moment }: Props & { moment: Moment }) {
  const { move, alreadyLost } = moment;
  const explained = review.explained.value;
  const line = explained?.moment.move === move ? explained.line : undefined;
  const tried = review.tried.value;
  const isTried = tried.includes(move);
  const goal = goalOf(moment);
  const tryAgain = () => {
    review.go(move);
    open("review", { params: review.params({ try: `${move}` }) });
  };
  const save = async () => {
    // If it cannot be stored, the site says so.
    const isStored = await keepPuzzle({ link: review.positionAt(move - 1).link(), goal });
    if (isStored) notify(t("saved"), { label: siteText("puzzles"), run: () => open("puzzles") });
  };
  const share = () =>
    onDemand(import("../share/dialog"), ({ openShare }) =>
      openShare({ save: review.positionAt(move - 1).save(), goal }),
    );
  const primary = move === review.moments.find((other) => !tried.includes(other.move))?.move;
  const showWhy = isTried && { label: t("showWhy"), run: () => review.explain(moment) };
  const summary = isTried ? certainty(moment) : glossary(words, moment);
  return (
    <Card
      title={t(slipOf(words, moment))}
      place={placeOf(words, move, moment.side, moment.played)}
      move={move}
      isCurrent={explained ? line !== undefined : move === review.at}
      isAddressed={move === review.chosen.value}
      isExplained={line !== undefined}
      pick={() => review.go(move)}
      actions={[
        { label: wordsOf("coach")("tryAgain"), run: tryAgain, primary },
        ...(line?.isLong ? stepActions(lang.value, line, false) : [showWhy]),
        // A position that is lost whatever is played makes no puzzle.
        !alreadyLost && { label: t("save"), run: save },
        !alreadyLost && { label: siteText("share"), run: share },
      ]}
    >
      <p>
        {words.sentences(sentence(words, moment, review.you), isTried && remedy(words, moment))}
      </p>
      <p class="note" aria-live="polite">
        {line ? reason(words, moment, line) : summary}
      </p>
    </Card>
  );
}

export function PraiseCard({ review, words }: Props) {
  const best = review.found.value?.best;
  if (!best) return null;
  const { move, side, point, merit } = best;
  const isAboutRow = merit === "stopped-three" || merit === "blocked-four";
  const show = () => review.go(move);
  return (
    <Card
      title={t(review.you ? "yourBest" : "best")}
      place={placeOf(words, move, side, point)}
      isPraise
      isCurrent={!review.explained.value && move === review.chosen.value}
      pick={show}
      actions={[{ label: t("seeIt"), run: show }]}
    >
      <p>{t(isAboutRow && !words.fiveInARow ? "blocked" : merit)}</p>
    </Card>
  );
}

/** The user's most frequent mistake among those of this game. */
export function HabitCard({ review }: { review: GameReview }) {
  const { reviews } = practice.value;
  const made = review.moments.filter(({ side }) => side === review.you).map(({ slip }) => slip);
  const habit = weaknesses(reviews).find(({ slip }) => made.includes(slip));
  if (!habit || !review.isDone) return null;
  const run = () => open("puzzles", { params: { practise: habit.slip } });
  return (
    <Card title={t("habit")} place={t(habit.slip)} actions={[{ label: t("practise"), run }]}>
      <p>{t("recurs", { games: habit.games, count: reviews.length })}</p>
    </Card>
  );
}
