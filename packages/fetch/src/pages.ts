import { checkCount } from "@moonfeed/core/internal";
import type { Extension } from "@moonfeed/detect";
import { webUrl, withoutCredentials } from "./address.ts";
import { type FetchedFeed, type FetchFeedOptions, fetchFeed } from "./feed.ts";

/** How to fetch a feed's pages. `etag` and `lastModified` are for the first; `maxItems` is for each. */
export type FetchPagesOptions<Extensions extends readonly Extension[] = readonly Extension[]> =
  FetchFeedOptions<Extensions> & {
    /** The most pages to ask for. Default 50. */
    maxPages?: number | undefined;
  };

/** The links to older entries in a paged and in an archived feed (RFC 5005). */
const OLDER = ["next", "prev-archive"];

/** Yields a feed's pages, following `next` and archive links. It asks for each only when the last has been taken. */
export async function* fetchPages<const Extensions extends readonly Extension[] = []>(
  url: string | URL,
  options: FetchPagesOptions<Extensions> = {},
): AsyncGenerator<FetchedFeed<Extensions>, void> {
  let left = checkCount("maxPages", options.maxPages ?? 50);
  const seen = new Set<string>();
  const queue = [{ url, options }];
  for (const next of queue) {
    if (left === 0) return;
    const address = withoutCredentials(webUrl(next.url));
    if (seen.has(address)) continue;
    left--;
    const page = await fetchFeed(next.url, next.options);
    const isRepeat = seen.has(page.url);
    seen.add(address).add(page.url);
    if (isRepeat) continue;
    const onward = { ...options, etag: null, lastModified: null, trail: page.trail };
    for (const rel of OLDER) {
      const link = page.feed?.links.find((link) => link.rel === rel && !link.url.startsWith("#"));
      if (link) queue.push({ url: link.url, options: onward });
    }
    yield page;
  }
}
