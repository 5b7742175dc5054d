import type { Outcome, Refusal } from "./refusal.ts";

/** Seconds in a day of Unix time. */
export const DAY = 86400;

/** The refusal of a year that four digits cannot hold. */
export const BAD_YEAR: Refusal = ["InvalidYear", "the year is not 1 to 9999"];

/** The refusal of a day that the month or year does not have. */
export const BAD_DAY: Refusal = ["InvalidDay", "no such day"];

/** The refusal of a time that no clock shows. */
export const BAD_TIME: Refusal = ["InvalidTime", "no such time"];

/** The refusal of an offset that is malformed or too large. */
export const BAD_OFFSET: Refusal = ["InvalidOffset", "no such offset"];

/** Days from 1970-01-01 to the first of a month. Month 13 is the next January. */
export function daysBefore(year: number, month: number): number {
  // Years are counted from March, which puts the leap day last.
  const years = month > 2 ? year : year - 1;
  const months = month > 2 ? month - 3 : month + 9;
  const centuries = (years / 100) | 0;
  return years * 365 + (years >> 2) - centuries + (centuries >> 2) + (((153 * months + 2) / 5) | 0) - 719468;
}

/** Checks a date and time, and gives its Unix time as if it were in UTC. */
export function wallSeconds(
  year: number,
  month: number,
  day: number,
  hour: number,
  minute: number,
  second: number,
): Outcome {
  if (year < 1 || year > 9999) return BAD_YEAR;
  if (month < 1 || month > 12) return ["InvalidMonth", "no such month"];
  const days = daysBefore(year, month) + day - 1;
  if (day < 1 || (day > 28 && days >= daysBefore(year, month + 1))) return BAD_DAY;
  // 24:00:00 and a leap second both run over into what follows, as in POSIX.
  const time = hour * 3600 + minute * 60 + second;
  return minute > 59 || second > 60 || time > DAY ? BAD_TIME : days * DAY + time;
}

/** Checks an offset from UTC, and gives it in seconds east. */
export function offsetSeconds(west: boolean, hours: number, minutes: number): Outcome {
  if (hours > 23 || minutes > 59) return BAD_OFFSET;
  return (west ? -hours * 60 - minutes : hours * 60 + minutes) * 60;
}

/** The instant at which a clock that is `offset` ahead of UTC shows `wall`. */
export function atOffset(wall: Outcome, offset: Outcome): Outcome {
  if (typeof wall !== "number") return wall;
  return typeof offset === "number" ? wall - offset : offset;
}
