import {
  type CheckedCommon,
  type CheckedFeed,
  type CheckedItem,
  checkFeed,
  dateInSeconds,
  lastChange,
  link,
  secondsOf,
} from "@moonfeed/core/internal";
import { formatRfc3339 } from "@moonfeed/datetime";
import { resolveUrl } from "@moonfeed/html/internal";
import { FeedError, type Link, type WritableFeed, type WritableItem } from "@moonfeed/model";

/** How to cut a feed into pages. */
export interface PaginateOptions {
  /** The number of items in the current feed and in each archive. */
  pageSize: number;
  /** The address of an archive, which may be relative to the feed's. Page 1 is the oldest. */
  urlFor(page: number): string | URL;
}

/** A feed in pages, each ready to be written. A page's own address is its `feedUrl`. */
export interface Pages<Page> {
  /** The newest items, for subscribers. */
  current: Page;
  /** Oldest first, so page `n` is at index `n - 1`. Each is full. */
  archives: (Page & { feedUrl: string })[];
}

const PAGING = ["self", "current", "first", "last", "next", "prev", "previous", "prev-archive", "next-archive"];
const URL_KEYS = ["url", "externalUrl", "commentsUrl", "homePageUrl", "image", "icon", "attachments", "links"];
const EPOCH = { raw: "", unixSeconds: 0 };

/**
 * Cuts a feed into a short current one and archives (RFC 5005, section 4).
 *
 * Pages are counted from the oldest item, and an archive holds nothing that depends on later ones, so it never changes.
 * That rules out `next-archive`, which the RFC does not require: the newest archive would gain one.
 */
export function paginate<Page extends WritableFeed>(feed: Page, options: PaginateOptions): Pages<Page> {
  const pageSize = options?.pageSize;
  if (!Number.isInteger(pageSize) || pageSize < 1) refuse("pageSize must be a whole number, 1 or more");
  const checked = checkFeed(feed);
  const feedUrl = checked.feedUrl ?? checked.fields.missing("feedUrl", "archives link to the current feed by it");
  const items = oldestFirst(checked.items);
  // The newest item is never archived, so that a feed of just one page has no copy.
  const urls = archiveUrls(Math.ceil(items.length / pageSize) - 1, options, checked);
  const links = checked.links.filter(({ rel }) => !PAGING.includes(rel));
  const page = (start: number, end: number, fields: WritableFeed) =>
    ({
      ...withAbsoluteUrls(checked),
      id: checked.id ?? feedUrl,
      extensions: withoutHistory(feed.extensions),
      items: items.slice(start, end).reverse().map(withAbsoluteUrls),
      ...fields,
    }) as Page & { feedUrl: string };

  let updatedAt = EPOCH;
  const archives = urls.map((url, index) => {
    const start = index * pageSize;
    updatedAt = lastChange(items.slice(start, start + pageSize)) ?? updatedAt;
    const updated = formatRfc3339(updatedAt);
    return page(start, start + pageSize, {
      feedUrl: url,
      published: null,
      publishedAt: null,
      updated,
      updatedAt: { ...updatedAt, raw: updated },
      // A hub announces changes, and an archive has none.
      links: [
        ...links.filter(({ rel }) => rel !== "hub"),
        ...linkIfAny("current", feedUrl),
        ...linkIfAny("prev-archive", urls[index - 1]),
      ],
    });
  });
  // It overlaps the newest archive, since most readers follow no link and would miss items in a shorter one.
  const current = page(Math.max(items.length - pageSize, 0), items.length, {
    feedUrl,
    links: [...links, ...linkIfAny("prev-archive", urls.at(-1))],
  });
  return { current, archives };
}

/** An undated item takes the date of the item below it, so that adding an item on top reorders no archive. */
function oldestFirst(items: CheckedItem[]): CheckedItem[] {
  let seconds = secondsOf(null);
  const dated = [...items].reverse().map((item) => {
    seconds = dateInSeconds(item) ?? seconds;
    return { item, seconds };
  });
  return dated.sort((a, b) => a.seconds - b.seconds).map(({ item }) => item);
}

function archiveUrls(count: number, options: PaginateOptions, { fields, feedUrl }: CheckedFeed): string[] {
  if (typeof options.urlFor !== "function") refuse("urlFor must be a function");
  const urls = Array.from({ length: count }, (_, index) => {
    const url = resolveUrl(String(options.urlFor(index + 1) ?? ""), fields.base);
    return url ?? refuse(`urlFor gave no address for page ${index + 1}`);
  });
  if (new Set([feedUrl, ...urls]).size <= count) refuse("urlFor must give each page an address of its own");
  return urls;
}

/** The caller's own object. An archive has another address, against which a relative URL would mean something else. */
function withAbsoluteUrls(checked: CheckedCommon): WritableItem {
  const copy = { ...checked.fields.data };
  for (const key of URL_KEYS) {
    const value: unknown = Reflect.get(checked, key);
    if (value && (!Array.isArray(value) || value.length > 0)) copy[key] = value;
  }
  return copy;
}

/** A feed that was marked as complete, or as an archive, is that no longer. */
function withoutHistory(extensions: WritableFeed["extensions"]): Record<string, unknown> {
  const { history, ...others } = extensions ?? {};
  return others;
}

function linkIfAny(rel: string, url: string | undefined): Link[] {
  return url === undefined ? [] : [link(url, rel)];
}

function refuse(fault: string): never {
  throw new FeedError("InvalidOption", `The option ${fault}`);
}
