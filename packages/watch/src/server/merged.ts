import { setImmediate } from "node:timers/promises";
import { mergeFeeds, rankByDate } from "@moonfeed/core";
import type { Feed, FeedItem } from "@moonfeed/model";
import type { Watcher } from "../types.ts";
import { feedPath, readingPath } from "./paths.ts";

/** How many of the newest items of all sources the merged feed has. */
const MERGED_ITEMS = 500;

/** The store reads without yielding, and other requests must get their turn. */
const READS_PER_TURN = 50;

/** The newest items of all sources, each with its `source`. `origin` is the server's own. */
export async function mergedFeed(watcher: Watcher, origin: string): Promise<Feed> {
  const { sources } = watcher.config;
  const fields = { title: "All items", homePageUrl: origin + readingPath(null), maxItems: MERGED_ITEMS };
  let reads = 0;
  async function read(label: string, maxItems?: number): Promise<Feed> {
    if (++reads % READS_PER_TURN === 0) await setImmediate();
    const feed = await watcher.storedFeed(label, { maxItems });
    for (const item of feed.items) item.source ??= { title: feed.title, url: origin + feedPath(label, "rss") };
    return feed;
  }

  // Reading every item would take most of the time and memory. The first few of each source show how old an item may
  // be, and only the sources that may have more that are newer than that are read in full.
  const share = Math.ceil(MERGED_ITEMS / sources.length) + 2;
  const feeds: Feed[] = [];
  for (const { label } of sources) feeds.push(await read(label, share));
  const oldest = timeOf(mergeFeeds(feeds, fields).items[MERGED_ITEMS - 1]);
  for (const [index, { label, sort }] of sources.entries()) {
    const last = feeds[index]?.items[share - 1];
    if (last === undefined || (sort && timeOf(last) <= oldest)) continue;
    const feed = await read(label);
    feeds[index] = { ...feed, items: feed.items.filter((item, place) => place < share || timeOf(item) > oldest) };
  }
  return mergeFeeds(feeds, fields);
}

/** An undated item is older than any other, and no item at all is older still. */
function timeOf(item: FeedItem | undefined): number {
  return item === undefined ? Number.NEGATIVE_INFINITY : rankByDate(item);
}
