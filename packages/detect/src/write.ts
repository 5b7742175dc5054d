import { writeAtom, writeAtomEntry } from "@moonfeed/atom/internal";
import type { WriteItemOptions, WriteOptions } from "@moonfeed/core/internal";
import { writeJsonFeed, writeJsonFeedItem } from "@moonfeed/jsonfeed/internal";
import { FeedError, type FeedFormat, type WritableFeed, type WritableItem } from "@moonfeed/model";
import { writeRss, writeRssItem } from "@moonfeed/rss/internal";

/** Writes a parsed feed, or the few keys that you have, as RSS 2.0, Atom 1.0 or JSON Feed 1.1. */
export function writeFeed(feed: WritableFeed, format: FeedFormat, options?: WriteOptions): string {
  return choose(format, { rss: writeRss, atom: writeAtom, json: writeJsonFeed })(feed, options);
}

/** Writes one item alone, to be put into a document that exists. It declares the namespaces that it uses. */
export function writeItem(item: WritableItem, format: FeedFormat, options?: WriteItemOptions): string {
  return choose(format, { rss: writeRssItem, atom: writeAtomEntry, json: writeJsonFeedItem })(item, options);
}

function choose<Writer>(format: FeedFormat, writers: Record<FeedFormat, Writer>): Writer {
  if (typeof format === "string" && Object.hasOwn(writers, format)) return writers[format];
  throw new FeedError("InvalidOption", 'The format to write must be "rss", "atom" or "json"');
}
