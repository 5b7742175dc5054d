import { setImmediate } from "node:timers/promises";
import { mergeFeeds } from "@moonfeed/core";
import { writeFeed } from "@moonfeed/detect";
import type { Feed, FeedFormat, FeedItem } from "@moonfeed/model";
import { writeOpml } from "@moonfeed/opml";
import type { SourceStatus, Watcher } from "../types.ts";
import type { ServedDocument } from "./documents.ts";
import { FORMATS, feedPath, readingPath } from "./paths.ts";

/** How many of the newest items of all sources the merged feed has. */
const MERGED_ITEMS = 500;
/** The store reads without yielding, and other requests must get their turn. */
const READS_PER_TURN = 50;

/** A source's feed, as it is stored. */
export function sourceDocument(watcher: Watcher, { label, version }: SourceStatus, format: FeedFormat): ServedDocument {
  return feedDocument(label, format, version, () => watcher.storedFeed(label));
}

/** The feed of all these sources. */
export function mergedDocument(watcher: Watcher, statuses: SourceStatus[], format: FeedFormat): ServedDocument {
  const version = statuses.map(({ label, version }) => `${label}\n${version}`).join("\n");
  return feedDocument(null, format, version, (origin) => mergedFeed(watcher, origin));
}

/** The list of the served feeds, at this server's addresses. */
export function listDocument(statuses: SourceStatus[]): ServedDocument {
  const entries = statuses.map(({ label, title, homePageUrl }) => ({ label, title, homePageUrl }));
  return {
    path: "/feeds.opml",
    mediaType: "text/x-opml",
    version: JSON.stringify(entries),
    async write(origin) {
      const outlines = entries.map(({ label, ...entry }) => ({ ...entry, feedUrl: origin + feedPath(label, "rss") }));
      return writeOpml({ title: "MoonFeed", outlines });
    },
  };
}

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
  if (item === undefined) return Number.NEGATIVE_INFINITY;
  return (item.publishedAt ?? item.updatedAt)?.unixSeconds ?? Number.MIN_SAFE_INTEGER;
}

function feedDocument(
  label: string | null,
  format: FeedFormat,
  version: string,
  read: (origin: string) => Promise<Feed>,
): ServedDocument {
  const path = feedPath(label, format);
  const write = async (origin: string) => {
    const feed = await read(origin);
    const homePageUrl = feed.homePageUrl ?? origin + readingPath(label);
    // The origin's self, hub and paging links would send a subscriber away from this server.
    const links = feed.links.filter(({ rel }) => !/^(?:self|hub|first|last|current|next|prev)/.test(rel));
    return writeFeed({ ...feed, homePageUrl, feedUrl: origin + path, links }, format);
  };
  return { path, mediaType: FORMATS[format].mediaType, version, write };
}
