// The user's progress over time.
import { formatDay } from "../../lib/days";
import { lang, words } from "../../locales/text";
import { course } from "../../store/things/course";
import { practice } from "../../store/things/practice";
import { ratingHistory } from "./rating";

const t = words("course");

const DAY: Intl.DateTimeFormatOptions = { month: "short", day: "numeric" };

/** Values in order of time, each with its date. */
type Series = { date: string; value: number }[];

function lessonsFinished(): Series {
  const days = Object.values(course.value.finished).sort((a, b) => a - b);
  return [...new Set(days)].map((day) => ({
    date: formatDay(lang.value, day, DAY),
    value: days.lastIndexOf(day) + 1,
  }));
}

function ratings(): Series {
  return ratingHistory().map(({ day, rating }) => ({
    date: formatDay(lang.value, day, DAY),
    value: rating,
  }));
}

function mistakes(): Series {
  return practice.value.reviews.map(({ at, slips }) => ({
    date: new Date(at).toLocaleDateString(lang.value, DAY),
    value: slips.length,
  }));
}

function Trend({ title, series }: { title: string; series: Series }) {
  const [first, last] = [series[0], series.at(-1)];
  if (!first || !last) return null;
  const values = series.map(({ value }) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const points = values.map((value, index) => `${index},${most - value}`).join(" ");
  return (
    <figure class="card course-trend">
      <figcaption>
        {title} <b>{last.value}</b>
      </figcaption>
      {series.length > 1 && (
        <svg
          aria-hidden="true"
          viewBox={`0 0 ${series.length - 1} ${most - least || 1}`}
          preserveAspectRatio="none"
        >
          <polyline points={points} />
        </svg>
      )}
      <p class="note">
        {series.length > 1 && <span>{`${first.date}: ${first.value}`}</span>}
        <span>{`${last.date}: ${last.value}`}</span>
      </p>
    </figure>
  );
}

export function Trends() {
  const trends = [
    { title: t("lessonsFinished"), series: lessonsFinished() },
    { title: t("rating"), series: ratings() },
    { title: t("mistakes"), series: mistakes() },
  ].filter(({ series }) => series.length > 0);
  if (trends.length === 0) return null;
  return (
    <>
      <h2>{t("progress")}</h2>
      <div class="puzzle-offers">
        {trends.map((trend) => (
          <Trend key={trend.title} {...trend} />
        ))}
      </div>
    </>
  );
}
