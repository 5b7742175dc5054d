import { type FeedItem, TextSet } from "@moonfeed/model";
import { Identities } from "./identity.ts";
import type { ScrapeOptions, ScrapeSource } from "./source.ts";
import { limitsOf, walk } from "./walk.ts";

/** Scrapes a source, and gives the items that are not known, in the order that they were found. */
export async function scrape(source: ScrapeSource, options: ScrapeOptions = {}): Promise<FeedItem[]> {
  const limits = limitsOf(source, options);
  const identities = new Identities(options.known ?? [], options.knownIds ?? []);
  const passedIds = new TextSet();
  const found: FeedItem[] = [];
  for await (const { items } of walk(source, options, limits, () => found)) {
    const fresh = new Set(identities.takeNew(items));
    for (const item of items) {
      // A list is read as far as the feed is long: what lies beyond is its past.
      passedIds.add(item.id);
      if (passedIds.size > limits.maxLength) break;
      if (fresh.has(item) && found.length < limits.wanted) found.push(item);
    }
    if (passedIds.size >= limits.maxLength) break;
  }
  return found;
}
