import { DateTimeError } from "./refusal.ts";
import type { DateTime } from "./types.ts";

const WEEKDAYS = ["Wed, ", "Thu, ", "Fri, ", "Sat, ", "Sun, ", "Mon, ", "Tue, "];
const MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";
/** From 0000-03-01, a Wednesday, to 1970-01-01. Years that start in March have their leap day last. */
const SECONDS_BEFORE_1970 = 62_162_035_200;
const START_OF_YEAR_1 = -62_135_596_800;
const START_OF_YEAR_10000 = 253_402_300_800;

function secondsOf(date: DateTime | Date): number {
  return Math.floor("unixSeconds" in date ? date.unixSeconds : date.getTime() / 1000);
}

/** Orders two dates for `sort`: -1 if `a` is earlier, 1 if it is later, 0 for the same second. */
export function compareDateTimes(a: DateTime | Date, b: DateTime | Date): number {
  return Math.sign(secondsOf(a) - secondsOf(b));
}

/** Writes a date for Atom or JSON Feed, in UTC: `2002-10-02T13:00:00Z`. */
export function formatRfc3339(date: DateTime | Date): string {
  const { year, month, day, second } = calendar(date);
  const [century, rest] = [(year / 100) | 0, year % 100];
  const digits = String.fromCharCode(tens(century), ones(century), tens(rest), ones(rest));
  return `${digits}${String.fromCharCode(45, tens(month), ones(month), 45, tens(day), ones(day), 84)}${clock(second)}Z`;
}

/** Writes a date for RSS, in UTC: `Wed, 02 Oct 2002 13:00:00 GMT`. */
export function formatRssDateTime(date: DateTime | Date): string {
  const { year, month, day, weekday, second } = calendar(date);
  const name = MONTHS.slice(month * 3 - 3, month * 3);
  return `${WEEKDAYS[weekday]}${day < 10 ? 0 : ""}${day} ${name} ${String(year).padStart(4, "0")} ${clock(second)} GMT`;
}

/** The parts of a date in UTC. `Date` gives them too, but took a tenth of the time to write a feed. */
function calendar(date: DateTime | Date) {
  const unixSeconds = secondsOf(date);
  if (Number.isNaN(unixSeconds))
    throw new DateTimeError("InvalidFormat", "Cannot write the date: its time is not a number");
  if (unixSeconds < START_OF_YEAR_1 || unixSeconds >= START_OF_YEAR_10000) {
    throw new DateTimeError("InvalidYear", "Cannot write the date: its year is not 1 to 9999");
  }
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
