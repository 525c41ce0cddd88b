/** Dates as the server writes them: `2026-12-25`. */

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

const written = (utc: number) => new Date(utc).toISOString().slice(0, 10);

/** The date at this moment, in the device's time zone. */
export function dateAt(time: number): string {
  return written(time - new Date(time).getTimezoneOffset() * 60_000);
}

export function addDays(date: string, days: number): string {
  return written(Date.parse(date) + days * DAY_MS);
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) >= 0 && addDays(text, 0) === text;
}

/** When a date begins in the device's time zone. */
export function startOf(date: string): number {
  return new Date(`${date}T00:00`).getTime();
}

/** When it has ended even at UTC-12, after which it cannot add to a streak. */
export function endEverywhere(date: string): number {
  return Date.parse(date) + DAY_MS + 12 * HOUR_MS;
}

/** The dates of a month, `2026-12`, in weeks from Monday. Days of other months are null. */
export function weeksOf(month: string): (string | null)[][] {
  const first = `${month}-01`;
  const weeks = [];
  let monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
  for (; monday.slice(0, 7) <= month; monday = addDays(monday, 7)) {
    const week = Array.from({ length: 7 }, (_, day) => addDays(monday, day));
    weeks.push(week.map((date) => date.startsWith(month) ? date : null));
  }
  return weeks;
}
