// Days of the user's own calendar, as numbers from 1970.

export const DAY_MS = 86_400_000;

export function dayAt(time: number): number {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

export function today(): number {
  return dayAt(Date.now());
}

/** The day's midnight in UTC, which is the time zone to read it in. */
export function dateOf(day: number): Date {
  return new Date(day * DAY_MS);
}

/** As in "2030-03-01". */
export function dayName(day: number): string {
  return dateOf(day).toISOString().replace(/T.*/, "");
}

export function dayNamed(name: string): number | undefined {
  const day = Date.parse(`${name}T00:00Z`) / DAY_MS;
  return Number.isInteger(day) && day >= 0 && dayName(day) === name ? day : undefined;
}

/** The first day of the month that is so many `months` after this day's. */
export function monthStart(day: number, months = 0): number {
  const date = dateOf(day);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months) / DAY_MS;
}

export function formatDay(lang: string, day: number, options: Intl.DateTimeFormatOptions): string {
  return dateOf(day).toLocaleDateString(lang, { ...options, timeZone: "UTC" });
}
