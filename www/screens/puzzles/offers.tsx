// The cards at the top of the list: what to do next.
import type { ComponentChildren } from "preact";
import { words } from "../../locales/text";
import { practice } from "../../store/things/practice";
import { progress } from "../../store/things/puzzles";
import { classes } from "../../ui/button";
import type { Params } from "../../ui/navigation";
import { dayParams, filterOf, puzzleParams, secondChanceParams } from "./address";
import { Week } from "./calendar";
import type { AnyPuzzle } from "./collection";
import {
  isDone,
  isFinished,
  type Lesson,
  lessons,
  nextLesson,
  openStep,
  stepParams,
} from "./course/lessons";
import { recordOf as recordOfStep } from "./course/state";
import { type Daily, puzzleOfDay, recordOf } from "./daily";
import { describe, go, Picture } from "./parts";
import { nextRated, ratingText } from "./rating";
import { duePuzzles, type Filter, filtered, firstOpen } from "./selection";
import { weaknesses } from "./weakness";

const t = words("puzzles");
const courseText = words("course");

const SHOWN_WEAKNESSES = 2;

interface Offer {
  title: string;
  about: string;
  action: string;
  puzzle?: AnyPuzzle;
  leadsTo: Params;
  isDone?: boolean;
}

function lessonOffer(lesson: Lesson, about: string): Offer {
  const step = openStep(lesson);
  return {
    title: courseText("lesson", {
      number: lessons.indexOf(lesson) + 1,
      title: courseText(lesson.id),
    }),
    about,
    action: t(lesson.exercises.some(isDone) ? "resume" : "start"),
    puzzle: { link: recordOfStep(step).lineOnly().link(), goal: "win" },
    leadsTo: stepParams(step),
  };
}

function courseOffer(): Offer | undefined {
  const lesson = nextLesson();
  const counts = { done: lessons.filter(isFinished).length, count: lessons.length };
  const hasBegun = lessons.some(({ exercises }) => exercises.some(isDone));
  return lesson && lessonOffer(lesson, courseText(hasBegun ? "tally" : "about", counts));
}

function ownOffer(): Offer | undefined {
  const puzzle = firstOpen(progress.value.own, progress.value);
  const about = courseText("ownAbout");
  return (
    puzzle && { title: t("own"), about, action: t("solve"), puzzle, leadsTo: puzzleParams(puzzle) }
  );
}

function dailyOffer(daily: Daily): Offer {
  const { solved = false, onTime } = recordOf(practice.value, daily) ?? {};
  const puzzle = puzzleOfDay(daily);
  return {
    title: t(daily.isEasy ? "dailyEasy" : "daily"),
    about: solved ? t(onTime ? "dailyDone" : "dailyShown") : describe(puzzle),
    action: t(solved ? "result" : "solve"),
    puzzle,
    leadsTo: dayParams(daily),
    isDone: solved,
  };
}

/** A mistake that recurs leads to the lesson about it, and after that to puzzles. */
function practiceOffers(): Offer[] {
  const { reviews } = practice.value;
  return weaknesses(reviews)
    .slice(0, SHOWN_WEAKNESSES)
    .flatMap(({ slip, theme, games }) => {
      const title = words("review")(slip);
      const about = t("recurs", { games, count: reviews.length });
      const lesson = lessons.find(
        ({ id }) => id === (theme === "stop-attack" ? "stop-fork" : theme),
      );
      if (lesson && !isFinished(lesson)) {
        return { ...lessonOffer(lesson, about), title, action: t("practise") };
      }
      const filter = filterOf({ theme });
      const puzzle = nextRated(filter) ?? filtered(filter)[0];
      if (!puzzle) return [];
      const leadsTo = puzzleParams(puzzle, filter);
      return { title, about, action: t("practise"), puzzle, leadsTo };
    });
}

function dueOffer(): Offer | undefined {
  const due = duePuzzles(progress.value);
  const [puzzle] = due;
  if (!puzzle) return undefined;
  const about = t("dueAbout", { count: due.length });
  return {
    title: t("due"),
    about,
    action: t("solve"),
    puzzle,
    leadsTo: secondChanceParams(puzzle),
  };
}

function onwardsOffer(filter: Filter): Offer | undefined {
  const puzzle = nextRated(filter);
  if (!puzzle) return undefined;
  const leadsTo = puzzleParams(puzzle, filter);
  const about = `${describe(puzzle)} · ${ratingText()}`;
  return { title: t("onwards"), about, action: t("solve"), puzzle, leadsTo };
}

function runOffer(): Offer {
  const { bestRun } = practice.value;
  const about = bestRun > 0 ? t("bestRun", { count: bestRun }) : t("runAbout");
  return { title: t("run"), about, action: t("start"), leadsTo: { view: "run" } };
}

/** The user's own mistakes come first, and then the course. The day's two puzzles share a card. */
export function Offers({ filter, day }: { filter: Filter; day: number }) {
  const first = [dueOffer(), ownOffer(), ...practiceOffers(), courseOffer()];
  const dailies = [true, false].map((isEasy) => dailyOffer({ day, isEasy }));
  const others = [onwardsOffer(filter), runOffer()];
  const primary = [...first, ...dailies, ...others].find((offer) => offer && !offer.isDone);
  const row = (offer: Offer): ComponentChildren => (
    <div key={offer.title} class="puzzle-offer">
      <Picture puzzle={offer.puzzle} />
      <div>
        <h2>{offer.title}</h2>
        <p class="note">{offer.about}</p>
      </div>
      <button
        type="button"
        class={classes(offer === primary && "primary")}
        aria-label={t("offerLabel", { action: offer.action, title: offer.title })}
        onClick={() => go(offer.leadsTo)}
      >
        {offer.action}
      </button>
    </div>
  );
  const card = (offer?: Offer) =>
    offer && (
      <section key={offer.title} class="card">
        {row(offer)}
      </section>
    );
  return (
    <div class="puzzle-offers">
      {first.map(card)}
      <section class="card puzzle-dailies">
        {dailies.map(row)}
        <Week day={day} />
      </section>
      {others.map(card)}
    </div>
  );
}
