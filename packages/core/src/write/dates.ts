import { formatRfc3339, formatRssDateTime } from "@moonfeed/datetime";
import type { DateTime } from "@moonfeed/model";

/** As in `2002-10-02T13:00:00Z`; absent stays absent. */
export function atomDate(date: DateTime): string;
export function atomDate(date: DateTime | null): string | null;
export function atomDate(date: DateTime | null): string | null {
  return date && formatRfc3339(date);
}

/** As in `Wed, 02 Oct 2002 13:00:00 GMT`; absent stays absent. */
export function rssDate(date: DateTime | null): string | null {
  return date && formatRssDateTime(date);
}
