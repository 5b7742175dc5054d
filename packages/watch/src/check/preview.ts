import type { FeedItem } from "@moonfeed/model";
import type { WatchSettings, WatchSource } from "../config/types.ts";
import { lookAtFeed, lookAtPage } from "./look.ts";

/** How to try a source. */
export interface PreviewOptions {
  /** In place of the source's `max-length`. */
  maxItems?: number | undefined;
  signal?: AbortSignal | undefined;
}

/** The items that a source's first check would find, in the order that it lists them. No store is opened. */
export async function previewSource(
  source: WatchSource,
  settings: WatchSettings,
  { maxItems = source.maxLength, signal }: PreviewOptions = {},
): Promise<FeedItem[]> {
  const limited = { ...source, maxLength: maxItems, entry: { ...source.entry, "max-length": maxItems } };
  const { listing } = await (source.kind === "feed"
    ? lookAtFeed(source, settings, { etag: null, lastModified: null, move: null }, signal)
    : lookAtPage(limited, settings, null, signal));
  return listing?.feed.items.slice(0, maxItems) ?? [];
}
