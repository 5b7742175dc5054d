import type { Common, DateTime } from "@moonfeed/model";

type Dated = Pick<Common, "publishedAt" | "updatedAt">;

/** An item's date in Unix seconds: when it was published, else when it was updated. */
export function dateInSeconds({ publishedAt, updatedAt }: Dated): number | null {
  return (publishedAt ?? updatedAt)?.unixSeconds ?? null;
}

/** An item's date as a number to sort by, in which no date is the oldest. */
export function rankByDate({ publishedAt, updatedAt }: Dated): number {
  return secondsOf(publishedAt ?? updatedAt);
}

/** The latest date that any of these was published or updated. */
export function lastChange(dated: Iterable<Dated>): DateTime | null {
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
