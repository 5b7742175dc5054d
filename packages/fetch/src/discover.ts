import { FeedError, type FeedFormat } from "@moonfeed/model";
import { webUrl, withoutCredentials } from "./address.ts";
import { FEED_TYPES, type FetchedFeed, fetchFeed, readFetched } from "./feed.ts";
import { eachUrlOnce, findFeedLinks, findHeaderLinks } from "./feed-links.ts";
import type { FetchOptions } from "./options.ts";
import { type FetchedResource, fetchResource } from "./resource.ts";

/** A feed that was fetched and read. Its title and format are its own. */
export interface DiscoveredFeed {
  url: string;
  title: string | null;
  format: FeedFormat;
}

type DiscoverOptions = Omit<FetchOptions, "etag" | "lastModified">;

const USUAL_NAMES = ["feed", "feed.xml", "rss.xml", "atom.xml", "index.xml", "rss", "feed.json"];
/** A page must not be able to make us send any number of requests. */
const MAX_LINKS = 20;
const AT_ONCE = 4;

/** Finds the feeds at or behind a URL, best first. Each has been fetched and read. */
export async function discoverFeeds(url: string | URL, options: DiscoverOptions = {}): Promise<DiscoveredFeed[]> {
  const plain = { ...options, etag: null, lastModified: null };
  let page: FetchedResource;
  try {
    page = await fetchResource(url, { ...plain, accept: `text/html, ${FEED_TYPES}` });
  } catch (error) {
    // Some sites turn programs away from their pages, but not from their feeds.
    const isTurnedAway = error instanceof FeedError && error.status === 403;
    const found = isTurnedAway ? await verify(usualUrls(webUrl(url)), plain) : [];
    if (found.length === 0) throw error;
    return found;
  }
  try {
    return describe(url, readFetched(page, {}, url));
  } catch (error) {
    if (!(error instanceof FeedError) || error.code === "Network" || error.code === "LimitExceeded") throw error;
  }
  const onward = { ...plain, trail: page.trail };
  const links = [...findHeaderLinks(page.headers.link ?? "", page.url), ...findFeedLinks(textOf(page), page.url)];
  const linked = eachUrlOnce(links)
    .slice(0, MAX_LINKS)
    .map((link) => link.url);
  const found = await verify(linked, onward);
  // A page that links only to other sites' feeds, as a blogroll does, may still have its own.
  const isOwn = (feed: DiscoveredFeed) =>
    new URL(feed.url).host === new URL(page.url).host || links.some((link) => link.url === feed.url && link.format);
  if (found.some(isOwn)) return found;
  const guessed = usualUrls(new URL(page.url)).filter((guess) => !linked.includes(guess));
  return eachUrlOnce([...found, ...(await verify(guessed, onward))]);
}

/** Keeps the URLs that hold a feed. Of several that redirect to one, the first stays. */
async function verify(urls: string[], options: FetchOptions): Promise<DiscoveredFeed[]> {
  const found: { url: string; feeds: DiscoveredFeed[] }[] = [];
  for (let start = 0; start < urls.length; start += AT_ONCE) {
    const checks = urls.slice(start, start + AT_ONCE).map(async (url) => {
      try {
        const result = await fetchFeed(url, { ...options, retries: options.retries ?? 0, html: "raw" });
        return [{ url: result.url, feeds: describe(url, result) }];
      } catch (error) {
        if (error instanceof FeedError && !options.signal?.aborted) return [];
        throw error;
      }
    });
    found.push(...(await Promise.all(checks)).flat());
  }
  return eachUrlOnce(found).flatMap(({ feeds }) => feeds);
}

/** The target of a temporary redirect is not the URL to subscribe to. */
function describe(requested: string | URL, { feed, movedTo }: FetchedFeed): DiscoveredFeed[] {
  return feed
    ? [{ url: withoutCredentials(webUrl(movedTo ?? requested)), title: feed.title, format: feed.format }]
    : [];
}

/** Below the page, as for a blog in a folder, and then at the root. */
function usualUrls(page: URL): string[] {
  const folder = page.pathname.replace(/\/[^/]*\.\w+$/, "").replace(/\/?$/, "/");
  const root = new URL("/", page).href;
  return [...new Set([root + folder.slice(1), root])].flatMap((base) => USUAL_NAMES.map((name) => base + name));
}

function textOf({ body, headers }: FetchedResource): string {
  const bytes = body ?? new Uint8Array(0);
  const head = String.fromCharCode(...bytes.subarray(0, 1024));
  const mark = head.startsWith("\xff\xfe") ? "utf-16le" : head.startsWith("\xfe\xff") ? "utf-16be" : null;
  const label = mark ?? /charset\s*=\s*["']?([\w-]+)/i.exec(`${headers["content-type"]} ${head}`)?.[1];
  try {
    return new TextDecoder(label).decode(bytes, { stream: true });
  } catch {
    return new TextDecoder().decode(bytes);
  }
}
