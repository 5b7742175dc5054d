import type { Feed } from "@moonfeed/model";
import type { FeedDraft } from "./draft.ts";
import { type Detection, finishFeed } from "./finish.ts";
import type { Settings } from "./options.ts";
import { Reading } from "./reading.ts";
import { isWebUrl } from "./web-url.ts";

/**
 * Reads a feed's own fields, in a reading of their own. That has the base for the items, and the fields' faults, which
 * the caller passes on once it knows that no more fields follow.
 *
 * The base is the self link, which may itself be relative to the home page. So a feed that has relative URLs starts over
 * as each becomes known.
 */
export function readFeedFields(
  detection: Detection,
  settings: Settings,
  readDraft: (reading: Reading) => FeedDraft,
): { feed: Feed; reading: Reading } {
  let base = settings.baseUrl;
  let selfUrl: string | null = null;
  for (;;) {
    const reading = new Reading(settings, base, false);
    const feed = finishFeed(detection, readDraft(reading), reading);
    if (selfUrl === null && isWebUrl(feed.feedUrl)) selfUrl = feed.feedUrl;
    reading.base = settings.baseUrl ?? selfUrl ?? base ?? (isWebUrl(feed.homePageUrl) ? feed.homePageUrl : null);
    if (!reading.sawRelativeUrl || reading.base === base) {
      feed.feedUrl = selfUrl ?? feed.feedUrl;
      return { feed, reading };
    }
    base = reading.base;
  }
}
