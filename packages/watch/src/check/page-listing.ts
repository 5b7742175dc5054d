import { hash, parseWebUrl, rankByDate } from "@moonfeed/core/internal";
import { looksPrivate } from "@moonfeed/fetch/internal";
import type { FeedItem } from "@moonfeed/model";
import type { WatchSource } from "../config/types.ts";
import { emptyChannel } from "../query/view.ts";
import type { Listing } from "./compare.ts";
import { dateOf, dateOfRow, earliest, isBefore, type PageMemory, printOf } from "./page-memory.ts";

const FIELDS = ["title", "url", "summary", "authors", "attachments", "categories"] as const;
/** An item has `summaryHtml` only if it has both a description and content. */
const BODIES = ["summaryHtml", "contentHtml"] as const;

/** What the pages of one check showed. */
export interface ScrapedItems {
  items: FeedItem[];
  /** The id that an item would have if another shared its link or text. */
  fullIdOf(item: FeedItem): string;
  /** The source's address or selectors have changed, or it has never been checked. */
  isNewOrigin: boolean;
}

/** Every unseen item is new, unless it is dated before all that is known. A known one keeps its first date. */
export function listingOf(source: WatchSource, stored: PageMemory, shown: ScrapedItems): Omit<Listing, "secrets"> {
  const { items, fullIdOf, isNewOrigin } = shown;
  const prints = items.map((item) => ({ ...printOf(item), alias: hash(fullIdOf(item)) }));
  const recalled = stored.recall(items, prints);
  const isFirst = isNewOrigin && !recalled.some(({ row, kept, isKnown }) => row !== null || (isKnown && !kept));
  const entries = recalled.flatMap(({ row, kept, isKnown }, index) => {
    const [item, print] = [items[index] as FeedItem, prints[index] as (typeof prints)[number]];
    // A script may print a known item without its details, or copy it from `preexists`. That is no edit.
    if (kept && !(row && isNewOrigin) && !isShownInFull(item, kept)) return [];
    const { published, publishedAt } = kept?.publishedAt ? kept : item;
    const unixSeconds = row && !kept ? dateOfRow(row) : undefined;
    const date = publishedAt && unixSeconds ? { ...publishedAt, unixSeconds } : publishedAt;
    // An edit is announced only while the item is kept. After a change of selectors, a difference is no edit.
    const isFollowed = row !== null && !isNewOrigin && (kept !== undefined || row.isFiltered === true);
    return { item: { ...item, published, publishedAt: date }, print, isKnown, isQuiet: isKnown && !isFollowed };
  });

  const oldest = earliest([stored.oldest, ...entries.map(({ item, isKnown }) => (isKnown ? dateOf(item) : undefined))]);
  const firstFew = new Set(
    isFirst
      ? newest(
          entries.map(({ item }) => item),
          source,
        )
      : [],
  );
  for (const entry of entries) {
    if (!entry.isKnown) entry.isQuiet = isFirst ? !firstFew.has(entry.item) : isBefore(entry.item, oldest);
  }
  // Before the first check, these are items of another program's store.
  const listed = new Set(entries.map(({ item }) => item.id));
  const inherited = stored.known.length === 0 ? stored.kept.filter(({ id }) => !listed.has(id)) : [];
  const all = [...entries, ...inherited.map((item) => ({ item, print: printOf(item), isQuiet: true }))];

  // A script that gets its own pages may have its own kind of address.
  const homePageUrl = parseWebUrl(source.origin) && !looksPrivate(source.origin) ? source.origin : null;
  return {
    feed: { ...emptyChannel(), homePageUrl, items: all.map(({ item }) => item), diagnostics: [] },
    prints: all.map(({ print }) => print),
    scraped: { quietKeys: new Set(all.flatMap(({ print, isQuiet }) => (isQuiet ? print.key : []))), isFirst },
  };
}

/** The items that fit into a source's feed, in their own order. A list may have its newest last. */
export function newest(items: FeedItem[], { sort, maxLength }: WatchSource): FeedItem[] {
  const ranked = sort ? items.toSorted((a, b) => rankByDate(b) - rankByDate(a)) : items;
  const chosen = new Set(ranked.slice(0, maxLength));
  return items.filter((item) => chosen.has(item));
}

function isShownInFull(item: FeedItem, kept: FeedItem): boolean {
  if (hasOwnImage(kept) && !hasOwnImage(item)) return false;
  const fields = kept.extensions.fullText ? FIELDS : [...FIELDS, ...BODIES];
  return fields.every((field) => item[field]?.length || !kept[field]?.length);
}

function hasOwnImage({ image, fallbackImage }: FeedItem): boolean {
  return Boolean(image) && image !== fallbackImage;
}
