// The cards at the top of the list: what to do next.
import type { ComponentChildren } from "preact";
import { words } from "../../locales/text";
import { practice } from "../../store/things/practice";
import { progress } from "../../store/things/puzzles";
import { classes } from "../../ui/button";
import type { Params } from "../../ui/navigation";
import { dayParams, filterOf, puzzleParams, secondChanceParams } from "./address";
import { Week } from "./calendar";
import { type AnyPuzzle, lesson } from "./collection";
import { duePuzzles, type Filter, filtered, firstNew, stepsLeft } from "./course";
import { type Daily, puzzleOfDay, recordOf } from "./daily";
import { describe, go, Picture } from "./parts";
import { weaknesses } from "./weakness";

const t = words("puzzles");

const SHOWN_WEAKNESSES = 2;

interface Offer {
  title: string;
  about: string;
  action: string;
  puzzle?: AnyPuzzle;
  leadsTo: Params;
  isDone?: boolean;
}

function lessonOffer(): Offer | undefined {
  const left = stepsLeft(progress.value);
  const [puzzle] = left;
  if (!puzzle) return undefined;
  const solved = lesson.length - left.length;
  const about = t(solved ? "tally" : "lessonAbout", { solved, count: lesson.length });
  const action = t(solved ? "resume" : "start");
  return { title: t("lesson"), about, action, puzzle, leadsTo: puzzleParams(puzzle) };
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

function practiceOffers(): Offer[] {
  const { reviews } = practice.value;
  return weaknesses(reviews)
    .slice(0, SHOWN_WEAKNESSES)
    .flatMap(({ slip, theme, games }) => {
      const filter = filterOf({ theme });
      const list = filtered(filter);
      const puzzle = firstNew(list, progress.value) ?? list[0];
      if (!puzzle) return [];
      const about = t("recurs", { games, count: reviews.length });
      const leadsTo = puzzleParams(puzzle, filter);
      return { title: words("review")(slip), about, action: t("practise"), puzzle, leadsTo };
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
  const puzzle = firstNew(filtered(filter), progress.value);
  if (!puzzle) return undefined;
  const leadsTo = puzzleParams(puzzle, filter);
  return { title: t("onwards"), about: describe(puzzle), action: t("solve"), puzzle, leadsTo };
}

function runOffer(): Offer {
  const { bestRun } = practice.value;
  const about = bestRun > 0 ? t("bestRun", { count: bestRun }) : t("runAbout");
  return { title: t("run"), about, action: t("start"), leadsTo: { view: "run" } };
}

/** The first offer that is still to be done stands out. The day's two puzzles share a card. */
export function Offers({ filter, day }: { filter: Filter; day: number }) {
  const first = lessonOffer();
  const dailies = [true, false].map((isEasy) => dailyOffer({ day, isEasy }));
  const others = [...practiceOffers(), dueOffer(), onwardsOffer(filter), runOffer()];
  const primary = [first, ...dailies, ...others].find((offer) => offer && !offer.isDone);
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
      {card(first)}
      <section class="card puzzle-dailies">
        {dailies.map(row)}
        <Week day={day} />
      </section>
      {others.map(card)}
    </div>
  );
}
