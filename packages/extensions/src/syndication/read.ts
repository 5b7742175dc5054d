import { type BuiltInExtension, type FeedDraft, type Reading, tableReader, unreadable } from "@moonfeed/core/internal";
import type { Syndication } from "@moonfeed/model";
import type { Element } from "@moonfeed/xmlmini/internal";
import { minutesBetween, SYNDICATION } from "./table.ts";

const table = /* @__PURE__ */ tableReader(SYNDICATION);

/** The syndication module, which gives `ttlMinutes` where there is no `ttl`. */
export const syndication: BuiltInExtension = /* @__PURE__ */ Object.assign({}, table, { feed: readSchedule });

function readSchedule(feed: Element, reading: Reading, draft: FeedDraft): Syndication | null {
  const schedule = table.feed(feed, reading);
  if (schedule === null || draft.ttlMinutes !== null) return schedule;
  const { period, frequency } = schedule;
  // The default does not stand in for a frequency that is unreadable.
  if (frequency === null && (period === null || feed.text("sy:updatefrequency") !== null)) return schedule;
  draft.ttlMinutes =
    minutesBetween(period, frequency) ??
    unreadable(feed, reading, "a rate of updates", `${frequency ?? 1} ${period ?? "daily"}`);
  return schedule;
}
