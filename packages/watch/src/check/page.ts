import { fingerprintItems, type ItemPrint, parseWebUrl } from "@moonfeed/core";
import { looksPrivate } from "@moonfeed/fetch";
import { FeedError, type FeedItem, TextMap, TextSet } from "@moonfeed/model";
import type { Bookmark, PageToRead } from "@moonfeed/scrape";
import type { WatchSettings, WatchSource } from "../config/types.ts";
import { lengthLeft } from "../schedule.ts";
import { secretsOf } from "../secrets.ts";
import type { ItemMemory } from "../store/items.ts";
import type { SourceState } from "../store/state.ts";
import { emptyChannel } from "../view.ts";
import type { Listing } from "./compare.ts";
import { firstRequest } from "./request.ts";
import { runApart } from "./threads.ts";

/** What earlier scrapes have left. */
export interface Scraped {
  known: ItemMemory[];
  kept: FeedItem[];
  bookmark: Bookmark | null;
}

/** What a first scrape starts from. */
export const NOTHING_SCRAPED: Scraped = { known: [], kept: [], bookmark: null };

/** Scrapes a page for what is new or edited. `isNewOrigin` says that `stored` may be of another page. */
export async function lookAtPage(
  source: WatchSource,
  settings: WatchSettings,
  { succeededAt, move }: Pick<SourceState, "succeededAt" | "move">,
  { stored, isNewOrigin, signal }: { stored: Scraped; isNewOrigin: boolean; signal: AbortSignal | undefined },
): Promise<{ listing: Listing; bookmark: Bookmark; move: SourceState["move"] }> {
  const { scrapeChanges } = await import("@moonfeed/scrape");
  // A print's key is the id that the last scrape gave. The stored item keeps the one that it was announced under.
  const keys = new TextMap(stored.known.map(({ id, key }) => [id, key]));
  const readPageWith = async (page: PageToRead) => {
    const read = await runApart("readWebPage", page, page.text.length, settings, signal);
    if ("code" in read) throw new FeedError(read.code, read.message);
    return read;
  };
  const scrapeAfter = ({ known, kept, bookmark }: Scraped, since: number | null) =>
    scrapeChanges({ ...source.entry, headers: source.headers }, bookmark, {
      known: kept.map((item) => ({ ...item, id: keys.get(item.id) ?? item.id })),
      knownIds: known.map(({ key }) => key),
      lengthLeft: lengthLeft(source, since, Date.now()),
      directory: settings.directory,
      firstRequest: firstRequest(source, move),
      requestTimeoutMs: settings.requestTimeoutSeconds * 1000,
      scriptTimeoutMs: settings.scriptTimeoutSeconds * 1000,
      retries: settings.maxRetries,
      readPageWith,
      signal,
    });
  const afresh = isNewOrigin ? await scrapeAfter(NOTHING_SCRAPED, null) : null;
  const isAnother = afresh !== null && !sharesItems(afresh.bookmark, stored.bookmark);
  const found = isAnother ? afresh : await scrapeAfter(stored, succeededAt);

  const items = [...found.news, ...found.older, ...edited(found.repeated, stored)];
  // A script that gets its own pages may have its own kind of address.
  const homePageUrl = parseWebUrl(source.origin) && !looksPrivate(source.origin) ? source.origin : null;
  const listing = {
    feed: { ...emptyChannel(), homePageUrl, items, diagnostics: [] },
    prints: items.map(printOf),
    secrets: secretsOf(source, [move?.url ?? "", ...found.urls]),
    scraped: { olderKeys: new TextSet(found.older.map(({ id }) => id)), isAnother },
  };
  return { listing, bookmark: found.bookmark, move: found.move ?? move };
}

function sharesItems(now: Bookmark, before: Bookmark | null): boolean {
  const passed = new Set(before?.passed);
  return now.passed.some((one) => passed.has(one));
}

/** An edit keeps the date that the item was found with, since a page's is often "5 minutes ago" or the time of the run. */
function edited(repeated: FeedItem[], { known, kept }: Scraped): FeedItem[] {
  const knownByKey = new TextMap(known.map((one) => [one.key, one]));
  const keptById = new TextMap(kept.map((item) => [item.id, item]));
  return repeated.flatMap((item) => {
    const before = knownByKey.get(item.id);
    if (!before || before.fingerprint === printOf(item).fingerprint) return [];
    const { published = null, publishedAt = null } = keptById.get(before.id) ?? {};
    return publishedAt ? { ...item, published, publishedAt } : item;
  });
}

function printOf(item: FeedItem): ItemPrint {
  const [print] = fingerprintItems([{ ...item, published: null, publishedAt: null }]) as [ItemPrint];
  return { key: item.id, fingerprint: print.fingerprint };
}
