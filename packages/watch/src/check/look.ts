import { fingerprintItems, type ItemPrint, parseWebUrl } from "@moonfeed/core";
import { fetchFeed } from "@moonfeed/fetch";
import { type Feed, type FeedItem, TextMap, TextSet } from "@moonfeed/model";
import type { Bookmark } from "@moonfeed/scrape";
import type { WatchSettings, WatchSource } from "../config/types.ts";
import { lengthLeft } from "../schedule.ts";
import type { SourceState } from "../store/state.ts";
import { emptyChannel } from "../view.ts";
import { isPublic, withOwnLinks, withoutSecrets } from "./addresses.ts";
import { type Past, readPast } from "./update.ts";

/** What a source lists now, without the secrets of its address. */
export interface Listing {
  feed: Feed;
  /** One for each item. They are of the items as published, so that they hold when the address changes. */
  prints: ItemPrint[];
  /** Of a scrape: the keys of the items that are from the page's past, where to go on from, and if it began afresh. */
  scraped?: { olderKeys: TextSet; bookmark: Bookmark; isAnother: boolean };
}

/** What a look at a source has found. */
interface Look {
  /** `null` if the origin says that nothing has changed. */
  listing: Listing | null;
  state: Partial<SourceState>;
}

/** Fetches a feed, conditionally and from where it has moved to. */
export async function lookAtFeed(
  source: WatchSource,
  settings: WatchSettings,
  { etag, lastModified, move }: Pick<SourceState, "etag" | "lastModified" | "move">,
  signal: AbortSignal | undefined,
): Promise<Look> {
  const { url, ...access } = firstRequest(source, move);
  const fetched = await fetchFeed(url, {
    ...access,
    etag,
    lastModified,
    encoding: source.encoding,
    timeoutMs: settings.requestTimeoutSeconds * 1000,
    retries: settings.maxRetries,
    signal,
  });
  const { feed, movedTo, trail } = fetched;
  return {
    listing: feed && {
      feed: withoutSecrets(withOwnLinks(feed, fetched.url), source, [source.origin, url, fetched.url]),
      prints: fingerprintItems(feed.items),
    },
    state: {
      etag: fetched.etag,
      lastModified: fetched.lastModified,
      move: movedTo ? { url: movedTo, allowPrivate: trail.allowPrivate } : move,
      ...(feed && {
        ttlMinutes: feed.ttlMinutes,
        skipHours: feed.rss?.skipHours ?? [],
        skipDays: feed.rss?.skipDays ?? [],
      }),
    },
  };
}

/** Scrapes a page for what is new or edited. `isNewOrigin` says that `stored` may be of another page. */
export async function lookAtPage(
  source: WatchSource,
  settings: WatchSettings,
  {
    succeededAt,
    move,
    stored,
    isNewOrigin,
  }: Pick<SourceState, "succeededAt" | "move"> & { stored: Past; isNewOrigin: boolean },
  signal: AbortSignal | undefined,
): Promise<Look> {
  const { scrapeChanges } = await import("@moonfeed/scrape");
  // A print's key is the id that the scrape gave, which the stored item has lost if it held a secret.
  const keys = new TextMap(stored.memory.seen.map(({ id, key }) => [id, key]));
  const scrapeAfter = ({ items, memory }: Past, since: number | null) =>
    scrapeChanges({ ...source.entry, headers: source.headers }, memory.bookmark ?? null, {
      known: items.map((item) => ({ ...item, id: keys.get(item.id) ?? item.id })),
      knownIds: memory.seen.map(({ key }) => key),
      lengthLeft: lengthLeft(source, since, Date.now()),
      directory: settings.directory,
      firstRequest: firstRequest(source, move),
      requestTimeoutMs: settings.requestTimeoutSeconds * 1000,
      scriptTimeoutMs: settings.scriptTimeoutSeconds * 1000,
      retries: settings.maxRetries,
      signal,
    });
  const afresh = isNewOrigin ? await scrapeAfter(readPast(undefined), null) : null;
  const isAnother = afresh !== null && !sharesItems(afresh.bookmark, stored.memory.bookmark);
  const found = isAnother ? afresh : await scrapeAfter(stored, succeededAt);

  const items = [...found.news, ...found.older, ...edited(found.repeated, stored)];
  // A script that gets its own pages may have its own kind of address.
  const pages = [source.origin, move?.url ?? "", ...found.urls].filter((url) => parseWebUrl(url));
  const homePageUrl = parseWebUrl(source.origin) && isPublic(source.origin) ? source.origin : null;
  const feed = withoutSecrets({ ...emptyChannel(), homePageUrl, items, diagnostics: [] }, source, pages);
  const scraped = { olderKeys: new TextSet(found.older.map(({ id }) => id)), bookmark: found.bookmark, isAnother };
  return { listing: { feed, prints: items.map(printOf), scraped }, state: { move: found.move ?? move } };
}

/** A remembered move gets no more than the redirect that it stands for. */
function firstRequest(source: WatchSource, move: SourceState["move"]) {
  return {
    url: move?.url ?? source.origin,
    headers: !move || new URL(move.url).origin === new URL(source.origin).origin ? source.headers : undefined,
    allowPrivate: move?.allowPrivate ?? (source.allowPrivate && ("typed" as const)),
  };
}

function sharesItems(now: Bookmark, before: Bookmark | undefined): boolean {
  const passed = new Set(before?.passed);
  return now.passed.some((one) => passed.has(one));
}

/** An edit keeps the date that the item was found with, since a page's is often "5 minutes ago" or the time of the run. */
function edited(repeated: FeedItem[], { memory, items }: Past): FeedItem[] {
  const seenByKey = new TextMap(memory.seen.map((seen) => [seen.key, seen]));
  const kept = new TextMap(items.map((item) => [item.id, item]));
  return repeated.flatMap((item) => {
    const seen = seenByKey.get(item.id);
    if (!seen || seen.fingerprint === printOf(item).fingerprint) return [];
    const { published = null, publishedAt = null } = kept.get(seen.id) ?? {};
    return publishedAt ? { ...item, published, publishedAt } : item;
  });
}

function printOf(item: FeedItem): ItemPrint {
  const [print] = fingerprintItems([{ ...item, published: null, publishedAt: null }]) as [ItemPrint];
  return { key: item.id, fingerprint: print.fingerprint };
}
