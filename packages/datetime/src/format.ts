import { DateTimeError } from "./refusal.ts";
import type { DateTime } from "./types.ts";

const WEEKDAYS = "WedThuFriSatSunMonTue";
const MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";
const SPACE = 32;
const COMMA = 44;
const DASH = 45;
const COLON = 58;
const G = 71;
const M = 77;
const T = 84;
const Z = 90;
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

// Each date is made in one call. Joined from parts, it would be a tree of strings that a writer must then flatten.

/** Writes a date for Atom or JSON Feed, in UTC: `2002-10-02T13:00:00Z`. */
export function formatRfc3339(date: DateTime | Date): string {
  const { century, year, month, day, hour, minute, second } = calendar(date);
  // biome-ignore format: one line for the day, and one for the time
  return String.fromCharCode(
    tens(century), ones(century), tens(year), ones(year), DASH, tens(month), ones(month), DASH, tens(day), ones(day),
    T, tens(hour), ones(hour), COLON, tens(minute), ones(minute), COLON, tens(second), ones(second), Z,
  );
}

/** Writes a date for RSS, in UTC: `Wed, 02 Oct 2002 13:00:00 GMT`. */
export function formatRssDateTime(date: DateTime | Date): string {
  const { century, year, month, day, weekday, hour, minute, second } = calendar(date);
  const ofWeekday = (index: number) => WEEKDAYS.charCodeAt(weekday * 3 + index);
  const ofMonth = (index: number) => MONTHS.charCodeAt(month * 3 - 3 + index);
  // biome-ignore format: one line for each part
  return String.fromCharCode(
    ofWeekday(0), ofWeekday(1), ofWeekday(2), COMMA, SPACE,
    tens(day), ones(day), SPACE, ofMonth(0), ofMonth(1), ofMonth(2), SPACE,
    tens(century), ones(century), tens(year), ones(year), SPACE,
    tens(hour), ones(hour), COLON, tens(minute), ones(minute), COLON, tens(second), ones(second), SPACE, G, M, T,
  );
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
  const year = ((days / 146_097) | 0) * 400 + years + (months < 10 ? 0 : 1);
  const inDay = (unixSeconds + SECONDS_BEFORE_1970 - days * 86_400) | 0;
  return {
    century: (year / 100) | 0,
    year: year % 100,
    month: ((months + 2) % 12) + 1,
    day: inYear - (((153 * months + 2) / 5) | 0) + 1,
    weekday: days % 7,
    hour: (inDay / 3600) | 0,
    minute: ((inDay / 60) | 0) % 60,
    second: inDay % 60,
  };
}

function tens(number: number): number {
  return 48 + ((number / 10) | 0);
}

function ones(number: number): number {
  return 48 + (number % 10);
}
