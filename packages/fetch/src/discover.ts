import { FeedError, type FeedFormat } from "@moonfeed/model";
import { webUrl, withoutCredentials } from "./address.ts";
import { FEED_TYPES, type FetchedFeed, fetchFeed, readFetched } from "./feed.ts";
import { eachUrlOnce, findFeedLinks, findHeaderLinks, findRefresh } from "./feed-links.ts";
import type { FetchOptions } from "./options.ts";
import { type FetchedResource, fetchResource } from "./resource.ts";

/** A feed that was fetched and read. Its title and format are its own. */
export interface DiscoveredFeed {
  url: string;
  title: string | null;
  format: FeedFormat;
}

interface Verified {
  /** The final URL. Of several candidates that redirect to one, the first stays. */
  url: string;
  asked: string;
  homePageUrl: string | null;
  feed: DiscoveredFeed;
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
    return found.map(({ feed }) => feed);
  }
  try {
    return describe(url, readFetched(page, {}, url));
  } catch (error) {
    if (!(error instanceof FeedError) || error.code === "Network" || error.code === "LimitExceeded") throw error;
  }
  return feedsOfPage(page, plain);
}

async function feedsOfPage(page: FetchedResource, options: FetchOptions, mayRefresh = true): Promise<DiscoveredFeed[]> {
  const onward = { ...options, trail: page.trail };
  const html = textOf(page);
  const links = eachUrlOnce([...findHeaderLinks(page.headers.link ?? "", page.url), ...findFeedLinks(html, page.url)]);
  const refresh = mayRefresh && links.length === 0 ? findRefresh(html, page.url) : null;
  const target =
    refresh && (await unlessFailed(fetchResource(refresh, { ...onward, retries: options.retries ?? 0 }), options));
  const behind = target ? await feedsOfPage(target, options, false) : [];
  if (behind.length > 0) return behind;

  const linked = links.slice(0, MAX_LINKS).map((link) => link.url);
  const found = await verify(linked, onward);
  // A page that links only to other sites' feeds, as a blogroll does, may still have its own, which is the better.
  const isOwn = ({ asked, feed, homePageUrl }: Verified) =>
    [asked, feed.url, homePageUrl].some((url) => siteOf(url) === siteOf(page.url)) ||
    links.some((link) => link.url === asked && link.format);
  if (!found.some(isOwn)) {
    const guesses = usualUrls(new URL(page.url)).filter((guess) => !linked.includes(guess));
    found.push(...(await verify(guesses, onward)));
  }
  return eachUrlOnce([...found.filter(isOwn), ...found]).map(({ feed }) => feed);
}

/** Keeps the URLs that hold a feed. */
async function verify(urls: string[], options: FetchOptions): Promise<Verified[]> {
  const found: Verified[] = [];
  const light = { ...options, retries: options.retries ?? 0, html: "raw" } as const;
  for (let start = 0; start < urls.length; start += AT_ONCE) {
    const checks = urls.slice(start, start + AT_ONCE).map(async (asked) => {
      const result = await unlessFailed(fetchFeed(asked, light), options);
      if (!result?.feed) return [];
      const { homePageUrl } = result.feed;
      return describe(asked, result).map((feed) => ({ url: result.url, asked, homePageUrl, feed }));
    });
    found.push(...(await Promise.all(checks)).flat());
  }
  return eachUrlOnce(found);
}

function unlessFailed<Result>(call: Promise<Result>, { signal }: FetchOptions): Promise<Result | null> {
  return call.catch((error: unknown) => {
    if (error instanceof FeedError && !signal?.aborted) return null;
    throw error;
  });
}

function siteOf(url: string | null): string | undefined {
  return URL.parse(url ?? "")?.host.replace(/^www\./, "");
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
