import type { DateTime } from "@moonfeed/model";

// These give what `formatRfc3339` and `formatRssDateTime` do, for dates that are already checked. They work without a
// `Date`, whose own formatting took a tenth of the time to write a feed.

const WEEKDAYS = ["Wed, ", "Thu, ", "Fri, ", "Sat, ", "Sun, ", "Mon, ", "Tue, "];
const MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";
/** From 0000-03-01, a Wednesday, to 1970-01-01. Years that start in March have their leap day last. */
const SECONDS_BEFORE_1970 = 62_162_035_200;

/** As in `2002-10-02T13:00:00Z`. */
export function atomDate(date: DateTime): string;
export function atomDate(date: DateTime | null): string | null;
export function atomDate(date: DateTime | null): string | null {
  if (date === null) return null;
  const { year, month, day, second } = calendar(date);
  const [century, rest] = [(year / 100) | 0, year % 100];
  const start = String.fromCharCode(
    tens(century),
    ones(century),
    tens(rest),
    ones(rest),
    45,
    tens(month),
    ones(month),
    45,
    tens(day),
    ones(day),
    84,
  );
  return `${start}${clock(second)}Z`;
}

/** As in `Wed, 02 Oct 2002 13:00:00 GMT`. */
export function rssDate(date: DateTime | null): string | null {
  if (date === null) return null;
  const { year, month, day, weekday, second } = calendar(date);
  const name = MONTHS.slice(month * 3 - 3, month * 3);
  return `${WEEKDAYS[weekday]}${day < 10 ? 0 : ""}${day} ${name} ${String(year).padStart(4, "0")} ${clock(second)} GMT`;
}

function calendar({ unixSeconds }: DateTime) {
  const days = Math.floor((unixSeconds + SECONDS_BEFORE_1970) / 86_400);
  // The calendar repeats every 400 years, which have 146,097 days.
  const inEra = days % 146_097;
  const years = ((inEra - ((inEra / 1460) | 0) + ((inEra / 36_524) | 0) - ((inEra / 146_096) | 0)) / 365) | 0;
  const inYear = inEra - (365 * years + (years >> 2) - ((years / 100) | 0));
  // From March on, each five months have 153 days.
  const months = ((5 * inYear + 2) / 153) | 0;
  return {
    year: ((days / 146_097) | 0) * 400 + years + (months < 10 ? 0 : 1),
    month: ((months + 2) % 12) + 1,
    day: inYear - (((153 * months + 2) / 5) | 0) + 1,
    weekday: days % 7,
    second: (unixSeconds + SECONDS_BEFORE_1970 - days * 86_400) | 0,
  };
}

function clock(inDay: number): string {
  const [hour, minute, second] = [(inDay / 3600) | 0, ((inDay / 60) | 0) % 60, inDay % 60];
  return String.fromCharCode(tens(hour), ones(hour), 58, tens(minute), ones(minute), 58, tens(second), ones(second));
}

function tens(number: number): number {
  return 48 + ((number / 10) | 0);
}

function ones(number: number): number {
  return 48 + (number % 10);
}
