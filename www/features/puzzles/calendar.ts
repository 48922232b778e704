// The daily puzzles of a month, and of the last week.
import { dateOf, dayName, dayNamed, formatDay, monthStart, today } from "../../lib/days";
import { fill, h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { type DayRecord, type Practice, readPractice } from "../../library/practice";
import { puzzlesText as t } from "../../locales/text";
import { ButtonRow } from "../../ui/buttons";
import type { Host, Params, ScreenHandle } from "../../ui/host";
import { dayParams } from "./address";
import { currentStreak, longestStreak } from "./daily";

const WEEK = 7;
const MONDAY = 1;

/** A solved day holds a stone: a black one if it was solved on time, and a white one if later. */
function dayState(record?: DayRecord) {
  if (!record?.solved) return "dayOpen";
  return record.onTime ? "daySolved" : "dayLate";
}

function range(from: number, length: number): number[] {
  return Array.from({ length }, (_, index) => from + index);
}

/** The week up to today, as an ornament beside the streak's words. */
export function weekStrip(lang: Lang, days: Practice["days"], last: number): HTMLElement {
  const stones = range(last - WEEK + 1, WEEK).map((day) =>
    h("i", { class: `day ${dayState(days[day])}` }, formatDay(lang, day, { weekday: "narrow" })),
  );
  return h("span", { "aria-hidden": "true" }, ...stones);
}

function monthGrid(host: Host, first: number, days: Practice["days"]): HTMLElement {
  const { lang } = host;
  const blanks = (dateOf(first).getUTCDay() - MONDAY + WEEK) % WEEK;
  const heads = range(first - blanks, WEEK).map((day) =>
    h(
      "span",
      { class: "note", "aria-hidden": "true" },
      formatDay(lang, day, { weekday: "narrow" }),
    ),
  );
  const buttons = range(first, monthStart(first, 1) - first).map((day) => {
    const state = dayState(days[day]);
    const attributes = {
      type: "button",
      class: `day ${state}`,
      disabled: day > today(),
      "aria-current": day === today() && "date",
      "aria-label": t(lang, state, { date: formatDay(lang, day, { dateStyle: "long" }) }),
      onclick: () => host.open("puzzles", { params: dayParams(day) }),
    };
    return h("button", attributes, `${dateOf(day).getUTCDate()}`);
  });
  const gaps = range(0, blanks).map(() => h("span"));
  return h("div", { class: "puzzle-month" }, ...heads, ...gaps, ...buttons);
}

export function figure(value: number, label: string): HTMLElement {
  return h("p", { class: "puzzle-figure" }, h("b", {}, `${value}`), label);
}

export function calendarPage(root: HTMLElement, host: Host, params: Params): ScreenHandle {
  let first = monthStart(Math.min(dayNamed(`${params.month}-01`) ?? Infinity, today()));
  const figures = h("div", { class: "card puzzle-figures" });
  const title = h("h2", { "aria-live": "polite" });
  const arrows = new ButtonRow();
  const month = h("div");
  const head = h("div", { class: "puzzle-month-head" }, title, arrows.element);
  const key = h("p", { class: "note" });
  const sheet = h("section", { class: "card" }, head, month);
  fill(root, h("div", { class: "puzzle-page narrow" }, figures, sheet, key));

  const turn = (months: number) => {
    first = monthStart(first, months);
    host.setParams({ view: "calendar", month: dayName(first).replace(/-01$/, "") });
    update();
  };
  const update = () => {
    const { lang } = host;
    const { days } = readPractice();
    host.setTitle(t(lang, "daily"));
    fill(
      figures,
      figure(currentStreak(days, today()), t(lang, "currentStreak")),
      figure(longestStreak(days), t(lang, "longestStreak")),
      figure(Object.values(days).filter(({ solved }) => solved).length, t(lang, "daysSolved")),
    );
    fill(title, formatDay(lang, first, { year: "numeric", month: "long" }));
    const isLast = monthStart(first, 1) > today();
    arrows.show([
      { label: t(lang, "earlierMonth"), symbol: "‹", run: () => turn(-1), disabled: first === 0 },
      { label: t(lang, "laterMonth"), symbol: "›", run: () => turn(1), disabled: isLast },
    ]);
    fill(month, monthGrid(host, first, days));
    fill(key, t(lang, "calendarKey"));
  };
  update();
  return { update, dispose() {} };
}
