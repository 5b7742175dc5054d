import { fingerprintItems, matchItems } from "@moonfeed/edit/internal";
import { type FeedResponse, looksPrivate, type ReadOutcome, readResponse } from "@moonfeed/fetch/internal";
import type { Feed, FeedItem } from "@moonfeed/model";
import { compare, type Listing, type StoredSource, type Update } from "./compare.ts";

/** A response, and all that it takes to tell what is new in it. */
export interface ReadTask {
  response: FeedResponse;
  stored: StoredSource;
  secrets: string[];
  /** The items that another program has kept of this source, before its first check. */
  history: FeedItem[];
}

/** The feed in `outcome` has no items. They are in `update`, as far as they are needed. */
export interface ReadResult {
  outcome: ReadOutcome;
  update: Update | null;
}

/** The part of a check whose cost grows with the feed. It takes and gives plain data, so any thread can run it. */
export function readAndCompare({ response, stored, secrets, history }: ReadTask): ReadResult {
  const outcome = readResponse(response);
  if ("failure" in outcome) return { outcome, update: null };
  const { feed } = outcome;
  const listing = { feed: withWholeLinks(feed, response.url), prints: fingerprintItems(feed.items), secrets };
  const update = compare(stored, history.length > 0 ? withHistory(listing, history) : listing);
  return { outcome: { feed: { ...feed, items: [], diagnostics: [] } }, update };
}

/** Adds the items of the history that the feed no longer lists. None of the history is news. */
function withHistory({ feed, prints, secrets }: Listing, history: FeedItem[]): Listing {
  const kept = fingerprintItems(history);
  const matches = matchItems(kept, prints);
  const listed = new Set(matches.map(({ known }) => known));
  const isGone = (_: unknown, index: number) => !listed.has(kept[index] ?? null);
  const quiet = [...prints.filter((_, index) => matches[index]?.known), ...kept.filter(isGone)];
  return {
    feed: { ...feed, items: [...feed.items, ...history.filter(isGone)] },
    prints: [...prints, ...kept.filter(isGone)],
    secrets,
    scraped: { quietKeys: new Set(quiet.map(({ key }) => key)), isFirst: true },
  };
}

/** A fetch leaves a link such as `#post1` as it is, in case the address is private. Served from here, it leads nowhere. */
export function withWholeLinks(feed: Feed, address: string): Feed {
  if (!feed.items.some(({ url }) => url?.startsWith("#")) || looksPrivate(address)) return feed;
  return {
    ...feed,
    items: feed.items.map((item) => (item.url?.startsWith("#") ? { ...item, url: address + item.url } : item)),
  };
}
