import type { AllowPrivate } from "@moonfeed/fetch";
import { type FeedItem, TextMap } from "@moonfeed/model";
import { type Bookmark, dateOf, History } from "./history.ts";
import { Identities } from "./identity.ts";
import type { Page } from "./page.ts";
import type { KnownItem, ScrapeOptions, ScrapeSource } from "./source.ts";
import { limitsOf, walk } from "./walk.ts";

/** An item has `summaryHtml` only if it has both a description and content. */
const FIELDS = [
  "title",
  "url",
  "summary",
  "summaryHtml",
  "contentHtml",
  "authors",
  "attachments",
  "categories",
] as const;

/** What one of a series of scrapes has found. Each list is in the order of the source's. */
export interface ScrapeChanges {
  /** Items that have appeared since the first scrape. */
  news: FeedItem[];
  /** Items of the source's past, which fill the feed up to `max-length` with what the news leaves of the share. */
  older: FeedItem[];
  /** Items of `known`, as they are shown now. */
  repeated: FeedItem[];
  /** Pass it to the next scrape. */
  bookmark: Bookmark;
  /** Where the pages came from. These may hold secrets. */
  urls: string[];
  /** Where the first page has moved for good, and what may be reached from there. */
  move: { url: string; allowPrivate: AllowPrivate } | null;
}

/** Scrapes a source that is being followed. `bookmark` is `null` the first time, when nothing is news. */
export async function scrapeChanges(
  source: ScrapeSource,
  bookmark: Bookmark | null,
  options: ScrapeOptions = {},
): Promise<ScrapeChanges> {
  const limits = limitsOf(source, options);
  const { maxLength, wanted } = limits;
  const known = new TextMap(options.known?.map((item) => [item.id, item]));
  const identities = new Identities(options.known ?? [], options.knownIds ?? []);
  const history = new History(bookmark);
  const listed = new TextMap<FeedItem>();
  const news = new Set<FeedItem>();
  const pages: Omit<Page, "text">[] = [];
  const choose = () => {
    const past = [...listed.values()].filter((item) => !news.has(item) && !known.has(item.id));
    const room = Math.min(wanted, maxLength - known.size) - news.size;
    return { news: newest([...news], wanted, source), older: newest(past, room, source) };
  };

  let hasNext = false;
  for await (const { items, next, page } of walk(source, options, limits, () => Object.values(choose()).flat())) {
    for (const item of history.newsIn(items, new Set(identities.takeNew(items)))) news.add(item);
    for (const item of items) if (!listed.has(item.id)) listed.set(item.id, item);
    pages.push({ url: page.url, move: page.move });
    hasNext = next !== null;
    if (listed.size >= maxLength) break;
  }

  const chosen = choose();
  const taken = new Set(chosen.news);
  return {
    ...chosen,
    repeated: [...listed.values()].filter((item) => isShownInFull(item, known.get(item.id))),
    bookmark: history.bookmark({
      hasNext,
      // One that prints just its share has probably stopped there.
      mayHoldBack: !source.selectors && (hasNext || listed.size === wanted),
      isBehind: news.size >= wanted,
      waiting: [...news].filter((item) => !taken.has(item)),
    }),
    urls: pages.map(({ url }) => url),
    move: pages[0]?.move ?? null,
  };
}

/** A list may have its newest items last. */
function newest(items: FeedItem[], count: number, { sort }: ScrapeSource): FeedItem[] {
  const rank = (item: FeedItem) => dateOf(item) ?? Number.MIN_SAFE_INTEGER;
  const ranked = sort === false ? items : items.toSorted((a, b) => rank(b) - rank(a));
  const chosen = new Set(ranked.slice(0, Math.max(0, count)));
  return items.filter((item) => chosen.has(item));
}

/** Scripts spare themselves the details of an item that they know, or print `preexists` back. That is no edit. */
function isShownInFull(item: FeedItem, known: KnownItem | undefined): boolean {
  if (known === undefined || (hasOwnImage(known) && !hasOwnImage(item))) return false;
  return FIELDS.every((field) => item[field]?.length || !known[field]?.length);
}

function hasOwnImage({ image, fallbackImage }: KnownItem): boolean {
  return Boolean(image) && image !== fallbackImage;
}
