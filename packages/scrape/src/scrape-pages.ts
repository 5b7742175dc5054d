import { addNew, isWebUrl } from "@moonfeed/core/internal";
import type { FeedItem } from "@moonfeed/model";
import { checkSource, count } from "./check-source.ts";
import { readDates } from "./dates/read-dates.ts";
import { baseOf, parsePage, resolve } from "./document.ts";
import { extractByScript, type ScriptInput } from "./extractor.ts";
import { ScrapedIds, withFrozenFields } from "./identity.ts";
import { bareUrl, linkBase } from "./link-base.ts";
import { normalizeItems } from "./normalize.ts";
import { loadPage, type Page } from "./page.ts";
import { countFields, readPage } from "./read-page.ts";
import type { PageResult, PagingOptions, ScrapeOptions, ScrapeSource } from "./source.ts";

/** One page of a list. */
export interface ScrapedPage extends Omit<PageResult, "items">, Omit<Page, "text"> {
  /** Its items, but for those of earlier pages. */
  items: FeedItem[];
  /** Those of them that are not known. */
  unseen: FeedItem[];
  /** How many items it shows, with repeats. */
  shown: number;
}

/** How far a scrape may go. Throws `InvalidOption`, naming the key, unless the source can be scraped. */
export function limitsOf(source: ScrapeSource, options: ScrapeOptions) {
  checkSource(source);
  const maxLength = count("max-length", source["max-length"] ?? 50);
  const wanted = Math.min(count("lengthLeft", options.lengthLeft ?? maxLength), maxLength);
  return { maxLength, wanted, maxPages: count("maxPages", options.maxPages ?? 50) };
}

/** Reads a source's pages until they end or cycle, or the caller has had enough. It remembers nothing. */
export async function* scrapePages(source: ScrapeSource, options: PagingOptions): AsyncGenerator<ScrapedPage> {
  const { wanted, maxPages } = limitsOf(source, options);
  const { known = [], preexists = known, readPageWith = readPage } = options;
  const { selectors, json, language, timezone } = source;
  const ids = new ScrapedIds(known, options.knownIds ?? []);
  const [visited, listed] = [new Set<string>(), new Set<string>()];
  const keyOf = (url: string) => (source.fetch === false ? url : bareUrl(url, true));
  let found: FeedItem[] = [];

  async function runScript(page: Page, url: string): Promise<PageResult> {
    const lengthLeft = Math.max(0, wanted - found.length);
    const input = { url, webstr: page.text, known: [...preexists, ...found], lengthLeft };
    const result = await byScript(page, source, input, options);
    if (result.items.length > 0 || result.next === null) return result;
    // It has printed all that was asked for, and would print nothing for any further page.
    if (lengthLeft === 0) return { ...result, next: null };
    return options.rerunsIfEmpty ? byScript(page, source, { ...input, known: [] }, options) : result;
  }

  let url: string | null = source.origin;
  let page: Page | null = null;
  for (let pages = 0; url !== null && pages < maxPages; pages++) {
    page = await loadPage(url, page, source, options);
    if (visited.has(keyOf(page.url))) return;
    visited.add(keyOf(url)).add(keyOf(page.url));
    const { text = "", ...place } = page;
    const result: PageResult = page.isUnchanged
      ? { items: [], next: null, counts: {} }
      : source.extractor
        ? await runScript(page, url)
        : await readPageWith({ url: page.url, text, source: { selectors, json, language, timezone }, isFirst: !pages });
    url = result.next === null || visited.has(keyOf(result.next)) ? null : result.next;
    const shown = withFrozenFields(result.items);
    const unseen = ids.takeNew(shown);
    found = found.concat(unseen);
    const items = shown.filter(({ id }) => addNew(listed, id));
    yield { ...place, ...result, items, unseen, shown: shown.length, next: url };
  }
}

async function byScript(
  page: Page,
  source: ScrapeSource,
  input: ScriptInput,
  options: ScrapeOptions,
): Promise<PageResult> {
  const { items: written, continuation } = await extractByScript(source, input, options);
  const base = page.text?.match(/<base\s/i) ? baseOf(parsePage(page.text), page.url) : page.url;
  // A script that gets its own pages may have its own kind of address.
  const resolved = page.trail && resolve(continuation, base);
  const items = normalizeItems(written, isWebUrl(base) && URL.canParse(base) ? linkBase(base) : null, "script");
  await readDates(items, source);
  return {
    items,
    next: resolved ? (page.trail?.withCredentials(resolved) ?? null) : continuation?.trim() ? continuation : null,
    counts: countFields(written),
  };
}
