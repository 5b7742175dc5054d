import { fingerprintItems } from "@moonfeed/core";
import { type FeedResponse, looksPrivate, type ReadOutcome, readResponse } from "@moonfeed/fetch";
import type { Feed } from "@moonfeed/model";
import { compare, type Past, type Update } from "./compare.ts";

/** A response, and all that it takes to tell what is new in it. */
export interface ReadTask {
  response: FeedResponse;
  past: Past;
  secrets: string[];
}

/** The feed in `outcome` has no items. They are in `update`, as far as they are needed. */
export interface ReadResult {
  outcome: ReadOutcome;
  update: Update | null;
}

/** The part of a check whose cost grows with the feed. It takes and gives plain data, so any thread can run it. */
export function readAndCompare({ response, past, secrets }: ReadTask): ReadResult {
  const outcome = readResponse(response);
  if ("failure" in outcome) return { outcome, update: null };
  const { feed } = outcome;
  const update = compare(past, {
    feed: withWholeLinks(feed, response.url),
    prints: fingerprintItems(feed.items),
    secrets,
  });
  return { outcome: { feed: { ...feed, items: [], diagnostics: [] } }, update };
}

/** A fetch leaves a link such as `#post1` as it is, in case the address is private. Served from here, it leads nowhere. */
export function withWholeLinks(feed: Feed, address: string): Feed {
  if (!feed.items.some(({ url }) => url?.startsWith("#")) || looksPrivate(address)) return feed;
  return {
    ...feed,
    items: feed.items.map((item) => (item.url?.startsWith("#") ? { ...item, url: address + item.url } : item)),
  };
}
