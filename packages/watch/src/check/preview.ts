import { fetchFeed } from "@moonfeed/fetch";
import type { FeedItem } from "@moonfeed/model";
import type { WatchSettings, WatchSource } from "../config/types.ts";
import { requestOptions } from "./feed.ts";
import { lookAtPage, NOTHING_SCRAPED } from "./page.ts";
import { withWholeLinks } from "./read-feed.ts";
import { firstRequest } from "./request.ts";

/** How to try a source. */
export interface PreviewOptions {
  /** In place of the source's `fetch-length` and `max-length`. */
  maxItems?: number | undefined;
  signal?: AbortSignal | undefined;
}

/** The items that a source's first check would find, in the order that it lists them. No store is opened. */
export async function previewSource(
  source: WatchSource,
  settings: WatchSettings,
  { maxItems, signal }: PreviewOptions = {},
): Promise<FeedItem[]> {
  const [maxLength, fetchLength] = [maxItems ?? source.maxLength, maxItems ?? source.fetchLength];
  if (source.kind === "feed") {
    const { url, ...access } = firstRequest(source, null);
    const fetched = await fetchFeed(url, { ...access, ...requestOptions(source, settings, signal) });
    return fetched.feed ? withWholeLinks(fetched.feed, fetched.url).items.slice(0, maxLength) : [];
  }
  const limited = { ...source, maxLength, fetchLength, entry: { ...source.entry, "max-length": maxLength } };
  const first = { stored: NOTHING_SCRAPED, isNewOrigin: true, signal };
  const { listing } = await lookAtPage(limited, settings, { succeededAt: null, move: null }, first);
  return listing.feed.items.slice(0, maxLength);
}
