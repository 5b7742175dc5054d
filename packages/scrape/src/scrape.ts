import { FeedError, type FeedItem } from "@moonfeed/model";
import { articleUrlOf, fetchArticlePage, readArticle, withArticle } from "./article.ts";
import { requestOptions } from "./page.ts";
import { limitsOf, type ScrapedPage, scrapePages } from "./scrape-pages.ts";
import type { ScrapeOptions, ScrapeSource } from "./source.ts";

/** Scrapes a source, and gives the items that are not known, in the order that they were found. */
export async function scrape(source: ScrapeSource, options: ScrapeOptions = {}): Promise<FeedItem[]> {
  const { maxLength, wanted } = limitsOf(source, options);
  const found: FeedItem[] = [];
  if (wanted === 0) return found;
  // Known items count too, so that paging ends after `maxLength` items even if none is new.
  let room = maxLength;
  for await (const page of scrapePages(source, options)) {
    const unseen = new Set(page.unseen);
    const taken = page.items.slice(0, room).filter((item) => unseen.has(item));
    for (const item of taken.slice(0, wanted - found.length)) found.push(await completed(item, page, source, options));
    room -= page.items.length;
    if (room <= 0 || found.length >= wanted) break;
  }
  return found;
}

/** The item with its full text, if that is wanted and can be had. */
async function completed(item: FeedItem, { trail }: ScrapedPage, source: ScrapeSource, options: ScrapeOptions) {
  const fullText = source["full-text"];
  const url = articleUrlOf(item, source.origin);
  if (!fullText || url === null) return item;
  try {
    const page = await fetchArticlePage(url, { ...requestOptions(options), trail });
    return withArticle(item, await readArticle({ ...page, fullText }));
  } catch (error) {
    if (error instanceof FeedError && !options.signal?.aborted) return item;
    throw error;
  }
}
