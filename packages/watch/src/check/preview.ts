import { fetchFeed } from "@moonfeed/fetch/internal";
import type { FeedItem } from "@moonfeed/model";
import type { FieldCounts, ScrapedPage } from "@moonfeed/scrape/internal";
import type { WatchSettings, WatchSource } from "../config/types.ts";
import { withArticles } from "./articles.ts";
import { requestOptions } from "./feed.ts";
import { countsOf, readPages, warningsOf } from "./page.ts";
import { newest } from "./page-listing.ts";
import { PageMemory } from "./page-memory.ts";
import { withWholeLinks } from "./read-feed.ts";
import { firstRequest } from "./request.ts";

/** How to try a source. */
export interface PreviewOptions {
  /** In place of the source's `fetch-length` and `max-length`. */
  maxItems?: number | undefined;
  signal?: AbortSignal | undefined;
}

/** What a source's first check would find. */
export interface Preview {
  /** Those that it would keep, in the order that the source lists them. */
  items: FeedItem[];
  /** Of a page: how many items were read, and how many of them have each field. */
  fields?: { total: number; counts: FieldCounts };
  warnings: string[];
  /** The fault of a later page, which would fail the check. The items are those of the pages before it. */
  error?: unknown;
}

/** Tries a source. No store is opened. */
export async function previewSource(
  given: WatchSource,
  settings: WatchSettings,
  { maxItems, signal }: PreviewOptions = {},
): Promise<Preview> {
  const [maxLength, fetchLength] = [maxItems ?? given.maxLength, maxItems ?? given.fetchLength];
  const source = { ...given, maxLength, fetchLength, entry: { ...given.entry, "max-length": maxLength } };
  const { trail, ...preview } = await (source.kind === "feed" ? tryFeed : tryPages)(source, settings, signal);
  const { items, warning } = await withArticles(preview.items, source, settings, { trail, signal });
  return { ...preview, items, warnings: warning ? [...preview.warnings, warning] : preview.warnings };
}

async function tryFeed(source: WatchSource, settings: WatchSettings, signal: AbortSignal | undefined) {
  const { url, ...access } = firstRequest(source, null);
  const fetched = await fetchFeed(url, { ...access, ...requestOptions(source, settings, signal) });
  const items = fetched.feed ? withWholeLinks(fetched.feed, fetched.url).items.slice(0, source.maxLength) : [];
  return { items, warnings: [], trail: fetched.trail };
}

async function tryPages(source: WatchSource, settings: WatchSettings, signal: AbortSignal | undefined) {
  const unchecked = { succeededAt: null, move: null, etag: null, lastModified: null, isNewOrigin: true };
  const pages: ScrapedPage[] = [];
  let error: unknown;
  try {
    for await (const page of readPages(source, settings, { ...unchecked, memory: new PageMemory([], []) }, signal))
      pages.push(page);
  } catch (thrown) {
    if (pages.length === 0 || signal?.aborted) throw thrown;
    error = thrown;
  }
  return {
    items: newest(
      pages.flatMap(({ items }) => items),
      source,
    ),
    fields: { total: pages.reduce((sum, { shown }) => sum + shown, 0), counts: countsOf(pages) },
    warnings: await warningsOf(source, pages),
    error,
    trail: pages[0]?.trail,
  };
}
