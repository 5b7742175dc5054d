import { DateTimeError } from "./refusal.ts";
import type { DateTime } from "./types.ts";

function secondsOf(date: DateTime | Date): number {
  return Math.floor("unixSeconds" in date ? date.unixSeconds : date.getTime() / 1000);
}

function writable(date: DateTime | Date): Date {
  const whole = new Date(secondsOf(date) * 1000);
  const year = whole.getUTCFullYear();
  if (year >= 1 && year <= 9999) return whole;
  throw Number.isNaN(secondsOf(date))
    ? new DateTimeError("InvalidFormat", "Cannot write the date: its time is not a number")
    : new DateTimeError("InvalidYear", "Cannot write the date: its year is not 1 to 9999");
}

/** Orders two dates for `sort`: -1 if `a` is earlier, 1 if it is later, 0 for the same second. */
export function compareDateTimes(a: DateTime | Date, b: DateTime | Date): number {
  return Math.sign(secondsOf(a) - secondsOf(b));
}

/** Writes a date for Atom or JSON Feed, in UTC: `2002-10-02T13:00:00Z`. */
export function formatRfc3339(date: DateTime | Date): string {
  return `${writable(date).toISOString().slice(0, 19)}Z`;
}

/** Writes a date for RSS, in UTC: `Wed, 02 Oct 2002 13:00:00 GMT`. */
export function formatRssDateTime(date: DateTime | Date): string {
  return writable(date).toUTCString();
}
