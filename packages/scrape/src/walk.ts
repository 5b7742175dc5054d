import { isWebUrl } from "@moonfeed/core";
import { FeedError, type FeedItem } from "@moonfeed/model";
import { baseHref, parsePage } from "./document.ts";
import { extractByScript, type ScriptInput } from "./extractor.ts";
import { identifyBy } from "./identity.ts";
import { bareUrl, linkBase } from "./link-base.ts";
import { normalizeItems } from "./normalize.ts";
import { loadPage, type Page } from "./page.ts";
import { checkSelectors, extractBySelectors } from "./selectors.ts";
import type { Harvest, PageToRead, ScrapeOptions, ScrapeSource } from "./source.ts";

/** How far a scrape may go. */
export interface Limits {
  maxLength: number;
  /** Its share of items. */
  wanted: number;
  maxPages: number;
}

/** Throws `InvalidOption`, naming the key, unless a source can be scraped. Nothing is fetched or run. */
export function limitsOf(source: ScrapeSource, options: ScrapeOptions): Limits {
  checkSource(source);
  const maxLength = count("max-length", source["max-length"] ?? 50);
  const wanted = Math.min(count("lengthLeft", options.lengthLeft ?? maxLength), maxLength);
  return { maxLength, wanted, maxPages: count("maxPages", options.maxPages ?? 50) };
}

/** Reads a source's pages until they end or cycle, or `taken` gives the scrape's whole share. */
export async function* walk(
  source: ScrapeSource,
  options: ScrapeOptions,
  { wanted, maxPages }: Limits,
  taken: () => FeedItem[],
): AsyncGenerator<{ items: FeedItem[]; next: string | null; page: Page }> {
  const { selectors, origin } = source;
  const visited = new Set<string>();
  const keyOf = (url: string) => (source.fetch === false ? url : bareUrl(url, true));
  let url: string | null = origin;
  let page: Page | null = null;
  for (let pages = 0; url !== null && pages < maxPages; pages++) {
    const found = taken();
    if (found.length >= wanted) return;
    page = await loadPage(url, page, source, options);
    if (visited.has(keyOf(page.url))) return;
    visited.add(keyOf(url)).add(keyOf(page.url));

    const known = [...(options.known ?? []), ...found];
    const { items, next }: Harvest = selectors
      ? await (options.readPageWith ?? readPage)({
          url: page.url,
          text: page.text ?? "",
          selectors,
          isFirst: pages === 0,
        })
      : await byScript(page, source, { url, webstr: page.text, known, lengthLeft: wanted - found.length }, options);
    url = next === null || visited.has(keyOf(next)) ? null : next;
    for (const { item, frozen } of items) identifyBy(item, frozen);
    yield { items: items.map(({ item }) => item), next: url, page };
  }
}

function checkSource({ origin, selectors, extractor, fetch }: ScrapeSource): void {
  if (typeof origin !== "string") refuse("origin must be a URL");
  if (!selectors === !extractor) refuse("A source to scrape needs either selectors or an extractor");
  if (selectors && fetch === false) refuse("fetch can be false only with an extractor");
  if (selectors) checkSelectors(selectors);
  else if (
    !Array.isArray(extractor) ||
    !extractor[0] ||
    extractor.some((part) => typeof part !== "string" || part.includes("\0"))
  ) {
    refuse('extractor must be a program and its arguments, such as ["node", "extract.js"]');
  }
}

/** Reads one page by its selectors. It takes and gives plain data, so any thread can run it. */
export function readPage({ selectors, isFirst, ...page }: PageToRead): Harvest {
  const document = parsePage(page.text);
  const base = resolve(baseHref(document), page.url) ?? page.url;
  const extraction = extractBySelectors(document, selectors);
  const items = normalizeItems(extraction.items, linkBase(base), false);
  if (items.length > 0) return { items, next: resolve(extraction.continuation, base) };
  // Many lists end with a link to an empty page.
  if (!isFirst) return { items, next: null };
  const problem =
    extraction.items.length === 0 ? "matches nothing" : "matches, but no other selector finds anything in it";
  throw new FeedError("NoItems", `selectors.item, ${JSON.stringify(selectors.item)}, ${problem}`);
}

async function byScript(
  page: Page,
  source: ScrapeSource,
  input: ScriptInput,
  options: ScrapeOptions,
): Promise<Harvest> {
  const { items, continuation } = await extractByScript(source, input, options);
  const href = page.text?.match(/<base\s/i) ? baseHref(parsePage(page.text)) : undefined;
  const base = resolve(href, page.url) ?? page.url;
  // A script that gets its own pages may have its own kind of address.
  const resolved = page.trail && resolve(continuation, base);
  return {
    items: normalizeItems(items, isWebUrl(base) && URL.canParse(base) ? linkBase(base) : null, true),
    next: resolved ? (page.trail?.withCredentials(resolved) ?? null) : continuation?.trim() ? continuation : null,
  };
}

/** A link as an http or https URL, or `null` if it is none. */
function resolve(link: string | null | undefined, base: string): string | null {
  const url = link?.trim() ? (URL.parse(link, base)?.href ?? null) : null;
  return isWebUrl(url) ? url : null;
}

function count(name: string, value: number): number {
  const number = Number(value);
  return number >= 0 && Math.floor(number) === number ? number : refuse(`${name} must be a whole number, 0 or more`);
}

function refuse(message: string): never {
  throw new FeedError("InvalidOption", message);
}
