import type { Common, DateTime } from "@moonfeed/model";

/** The latest date that any of these was published or updated. */
export function lastChange(dated: Iterable<Pick<Common, "publishedAt" | "updatedAt">>): DateTime | null {
  let last: DateTime | null = null;
  for (const { publishedAt, updatedAt } of dated) {
    if (secondsOf(publishedAt) > secondsOf(last)) last = publishedAt;
    if (secondsOf(updatedAt) > secondsOf(last)) last = updatedAt;
  }
  return last;
}

/** A number to sort by, in which no date is the oldest. */
export function secondsOf(date: DateTime | null): number {
  return date?.unixSeconds ?? Number.MIN_SAFE_INTEGER;
}
