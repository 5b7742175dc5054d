import type { Outcome, Refusal } from "./refusal.ts";

/** Seconds in a day of Unix time. */
export const DAY = 86400;

/** The refusal of a time that no clock shows. */
export const BAD_TIME: Refusal = ["InvalidTime", "no such time"];

/** The refusal of an offset that is malformed or too large. */
export const BAD_OFFSET: Refusal = ["InvalidOffset", "no such offset"];

/** Days from 1970-01-01 to the first of a month. Month 13 is the next January. */
function daysBefore(year: number, month: number): number {
  // Years are counted from March, which puts the leap day last.
  const years = month > 2 ? year : year - 1;
  const months = month > 2 ? month - 3 : month + 9;
  const centuries = (years / 100) | 0;
  return years * 365 + (years >> 2) - centuries + (centuries >> 2) + (((153 * months + 2) / 5) | 0) - 719468;
}

/** Checks a date and time, and gives its Unix time as if it were in UTC. With no month, days count from New Year. */
export function wallSeconds(
  year: number,
  month: number | null,
  day: number,
  hour = 0,
  minute = 0,
  second = 0,
): Outcome {
  if (year < 1 || year > 9999) return ["InvalidYear", "no such year"];
  if (month === 0 || (month ?? 1) > 12) return ["InvalidMonth", "no such month"];
  const days = daysBefore(year, month ?? 1) + day - 1;
  if (day < 1 || (day > 28 && days >= daysBefore(year, (month ?? 12) + 1))) return ["InvalidDay", "no such day"];
  // 24:00:00 and a leap second both run over into what follows, as in POSIX.
  const time = hour * 3600 + minute * 60 + second;
  return minute > 59 || second > 60 || time > DAY ? BAD_TIME : days * DAY + time;
}

/** Checks an offset from UTC, and gives it in seconds east. */
export function offsetSeconds(west: boolean, hours: number, minutes: number, seconds = 0): Outcome {
  if (hours > 23 || minutes > 59 || seconds > 59) return BAD_OFFSET;
  const size = hours * 3600 + minutes * 60 + seconds;
  return west ? 0 - size : size;
}

/** Reads `+2`, `-700`, `+0530`, `+05:30` or `-00:44:30` as seconds east. */
export function readOffset(text: string): Outcome {
  const [, sign, hours, minutes = 0, seconds = 0] = /^([+-])(\d\d?)(?::?(\d\d)(?::(\d\d))?|:0)?$/.exec(text) ?? [];
  return hours ? offsetSeconds(sign === "-", +hours, +minutes, +seconds) : BAD_OFFSET;
}

/** The instant at which a clock that is `offset` ahead of UTC shows `wall`. */
export function atOffset(wall: Outcome, offset: Outcome): Outcome {
  if (typeof wall !== "number") return wall;
  return typeof offset === "number" ? wall - offset : offset;
}
