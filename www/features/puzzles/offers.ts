// The cards at the top of the list: what to do next.
import { today } from "../../lib/days";
import { type Child, h } from "../../lib/dom";
import { readPractice } from "../../library/practice";
import { readProgress } from "../../library/puzzle-progress";
import { reviewText, puzzlesText as t } from "../../locales/text";
import type { Host, Params } from "../../ui/host";
import { icon } from "../../ui/icons";
import { dayParams, filterOf, puzzleParams } from "./address";
import { weekStrip } from "./calendar";
import { lesson } from "./collection";
import { duePuzzles, type Filter, filtered, firstNew, stepsLeft } from "./course";
import { currentStreak, puzzleOfDay } from "./daily";
import { describe, pictureOf } from "./tiles";
import { weaknesses } from "./weakness";

export const STOPWATCH = "M4 13.5a8 8 0 1 0 16 0 8 8 0 0 0-16 0M12 9v4.5l3 2M9.5 2.5h5M12 2.5v3";
const SHOWN_WEAKNESSES = 2;

interface Offer {
  title: string;
  about: string;
  action: string;
  picture: Node;
  leadsTo: Params;
  done?: boolean;
  footer?: Child;
}

function lessonOffer({ lang }: Host): Offer | undefined {
  const left = stepsLeft(readProgress());
  const [step] = left;
  const solved = lesson.length - left.length;
  return (
    step && {
      title: t(lang, "lesson"),
      about: t(lang, solved ? "tally" : "lessonAbout", { solved, count: lesson.length }),
      action: t(lang, solved ? "resume" : "start"),
      picture: pictureOf(step),
      leadsTo: puzzleParams(step),
    }
  );
}

function dailyOffer(host: Host): Offer {
  const { lang } = host;
  const day = today();
  const { days } = readPractice();
  const done = Boolean(days[day]?.solved);
  const streak = currentStreak(days, day);
  const onclick = () => host.open("puzzles", { params: { view: "calendar" } });
  const calendar = h(
    "button",
    { type: "button", class: "quiet puzzle-week", onclick },
    weekStrip(lang, days, day),
    h(
      "span",
      {},
      h("b", {}, t(lang, "calendar")),
      streak > 0 && t(lang, "streak", { count: streak }),
    ),
  );
  return {
    title: t(lang, "daily"),
    about: done ? t(lang, "dailyDone") : describe(lang, puzzleOfDay(day)),
    action: t(lang, done ? "result" : "solve"),
    picture: pictureOf(puzzleOfDay(day)),
    leadsTo: dayParams(day),
    done,
    footer: calendar,
  };
}

function dueOffer({ lang }: Host): Offer | undefined {
  const due = duePuzzles(readProgress());
  const [puzzle] = due;
  return (
    puzzle && {
      title: t(lang, "due"),
      about: t(lang, "dueAbout", { count: due.length }),
      action: t(lang, "solve"),
      picture: pictureOf(puzzle),
      leadsTo: puzzleParams(puzzle),
    }
  );
}

function practiceOffers({ lang }: Host): Offer[] {
  const { reviews } = readPractice();
  const offers = weaknesses(reviews).flatMap(({ slip, theme, games }) => {
    const filter = filterOf({ theme });
    const list = filtered(filter);
    const puzzle = firstNew(list, readProgress()) ?? list[0];
    if (!puzzle) return [];
    return {
      title: reviewText(lang, slip),
      about: t(lang, "recurs", { games, count: reviews.length }),
      action: t(lang, "practise"),
      picture: pictureOf(puzzle),
      leadsTo: puzzleParams(puzzle, filter),
    };
  });
  return offers.slice(0, SHOWN_WEAKNESSES);
}

function onwardsOffer({ lang }: Host, filter: Filter): Offer | undefined {
  const puzzle = firstNew(filtered(filter), readProgress());
  return (
    puzzle && {
      title: t(lang, "onwards"),
      about: describe(lang, puzzle),
      action: t(lang, "solve"),
      picture: pictureOf(puzzle),
      leadsTo: puzzleParams(puzzle, filter),
    }
  );
}

function runOffer({ lang }: Host): Offer {
  const { bestRun } = readPractice();
  return {
    title: t(lang, "run"),
    about: bestRun > 0 ? t(lang, "bestRun", { count: bestRun }) : t(lang, "runAbout"),
    action: t(lang, "start"),
    picture: h("span", { class: "puzzle-badge" }, icon(STOPWATCH)),
    leadsTo: { view: "run" },
  };
}

/** The first offer that is still to be done stands out. */
export function offerCards(host: Host, filter: Filter): HTMLElement[] {
  const offers = [
    lessonOffer(host),
    dailyOffer(host),
    ...practiceOffers(host),
    dueOffer(host),
    onwardsOffer(host, filter),
    runOffer(host),
  ].filter((offer) => offer !== undefined);
  const first = offers.find(({ done }) => !done);
  return offers.map((offer) => {
    const { title, about, action, picture, leadsTo, done, footer } = offer;
    const button = {
      type: "button",
      class: offer === first && "primary",
      "aria-label": t(host.lang, "offerLabel", { action, title }),
      onclick: () => host.open("puzzles", { params: leadsTo }),
    };
    return h(
      "section",
      { class: "card puzzle-offer" },
      picture,
      h("div", {}, h("h2", {}, title), h("p", { class: done ? "note good" : "note" }, about)),
      h("button", button, action),
      footer,
    );
  });
}
