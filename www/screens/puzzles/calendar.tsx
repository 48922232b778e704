// The daily puzzles of a month, and of the last week.
import { dateOf, dayName, dayNamed, formatDay, monthStart, today } from "../../lib/days";
import { lang, words } from "../../locales/text";
import { practice } from "../../store/things/practice";
import { Actions } from "../../ui/button";
import { setParams, useTitle, visit } from "../../ui/navigation";
import { dayParams } from "./address";
import { currentStreak, dayState, longestStreak, playedDays } from "./daily";
import { Figure, go } from "./parts";

const t = words("puzzles");

const WEEK = 7;
const MONDAY = 1;

function range(from: number, length: number): number[] {
  return Array.from({ length }, (_, index) => from + index);
}

function initialOf(day: number): string {
  return formatDay(lang.value, day, { weekday: "narrow" });
}

/** The week up to a day, and the streak. It opens the calendar. */
export function Week({ day: last }: { day: number }) {
  const count = currentStreak(practice.value, last);
  return (
    <button type="button" class="quiet puzzle-week" onClick={() => go({ view: "calendar" })}>
      <span aria-hidden="true">
        {range(last - WEEK + 1, WEEK).map((day) => (
          <i key={day} class={`day ${dayState(practice.value, day)}`}>
            {initialOf(day)}
          </i>
        ))}
      </span>
      <span>
        <b>{t("calendar")}</b>
        {count > 0 && t("streak", { count })}
      </span>
    </button>
  );
}

function Day({ day, column }: { day: number; column?: number }) {
  const state = dayState(practice.value, day);
  return (
    <button
      type="button"
      class={`day ${state}`}
      style={{ gridColumnStart: column }}
      disabled={day > today()}
      aria-current={day === today() ? "date" : undefined}
      aria-label={t(state, { date: formatDay(lang.value, day, { dateStyle: "long" }) })}
      onClick={() => go(dayParams({ day, isEasy: false }))}
    >
      {dateOf(day).getUTCDate()}
    </button>
  );
}

export function Calendar() {
  useTitle(t("daily"));
  const first = monthStart(
    Math.min(dayNamed(`${visit.value.params.month}-01`) ?? Infinity, today()),
  );
  const following = monthStart(first, 1);
  const blanks = (dateOf(first).getUTCDay() - MONDAY + WEEK) % WEEK;
  const turn = (months: number) => () =>
    setParams({ view: "calendar", month: dayName(monthStart(first, months)).replace(/-01$/, "") });
  const arrows = [
    { label: t("earlierMonth"), symbol: "‹", run: turn(-1), disabled: first === 0 },
    { label: t("laterMonth"), symbol: "›", run: turn(1), disabled: following > today() },
  ];
  const record = practice.value;
  const solved = playedDays(record).filter((day) => dayState(record, day) !== "dayShown");
  return (
    <div class="page puzzle-page narrow">
      <div class="card puzzle-figures">
        <Figure value={currentStreak(record, today())} label={t("currentStreak")} />
        <Figure value={longestStreak(record)} label={t("longestStreak")} />
        <Figure value={solved.length} label={t("daysSolved")} />
      </div>
      <section class="card">
        <div class="puzzle-month-head">
          <h2 aria-live="polite">
            {formatDay(lang.value, first, { year: "numeric", month: "long" })}
          </h2>
          <Actions actions={arrows} />
        </div>
        <div class="puzzle-month">
          {range(first - blanks, WEEK).map((day) => (
            <span key={`head ${day}`} class="note" aria-hidden="true">
              {initialOf(day)}
            </span>
          ))}
          {range(first, following - first).map((day) => (
            <Day key={day} day={day} column={day === first ? blanks + 1 : undefined} />
          ))}
        </div>
      </section>
      <p class="note">{t("calendarKey")}</p>
    </div>
  );
}
