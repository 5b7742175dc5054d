import type { FeedItem } from "@moonfeed/model";
import type { WatchSettings, WatchSource } from "../config/types.ts";
import { lookAtFeed, lookAtPage } from "./look.ts";
import { readPast } from "./update.ts";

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
  const limited = { ...source, maxLength, fetchLength, entry: { ...source.entry, "max-length": maxLength } };
  const unchecked = { etag: null, lastModified: null, succeededAt: null, move: null };
  const { listing } = await (source.kind === "feed"
    ? lookAtFeed(source, settings, unchecked, signal)
    : lookAtPage(limited, settings, { ...unchecked, stored: readPast(undefined), isNewOrigin: true }, signal));
  return listing?.feed.items.slice(0, maxLength) ?? [];
}
