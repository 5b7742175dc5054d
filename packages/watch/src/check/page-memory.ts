import { hash } from "@moonfeed/core/internal";
import { fingerprintItems, type ItemPrint, matchItems } from "@moonfeed/edit/internal";
import type { FeedItem } from "@moonfeed/model";
import type { KnownItem } from "../store/items.ts";

/** Seconds. Every zone's midnight is a multiple of it. */
const ZONE_STEP = 900;
const DAY = 86_400;

/** What is known of a page's items when a check begins. */
export class PageMemory {
  /** Every item that has been seen. */
  readonly known: KnownItem[];
  /** The items of the feed, under the ids that a scrape gives them. */
  readonly kept: FeedItem[];
  /** The earliest date of all, in Unix seconds. Infinite if none has a date. */
  readonly oldest: number;
  readonly #keptByKey: Map<string, FeedItem>;
  readonly #aliases: Set<string | undefined>;

  constructor(known: KnownItem[], kept: FeedItem[]) {
    // A print's key is the id that the last scrape gave. The stored item keeps the one that it was announced under.
    const keys = new Map(known.map(({ id, key }) => [id, key]));
    this.known = known;
    this.kept = kept.map((item) => ({ ...item, id: keys.get(item.id) ?? item.id }));
    this.#keptByKey = new Map(this.kept.map((item) => [item.id, item]));
    this.#aliases = new Set(known.map(({ alias }) => alias));
    this.oldest = earliest([...known.map(dateOfRow), ...kept.map(dateOf)]);
  }

  /** For each of these items, what is known of it. */
  recall(items: FeedItem[], prints: ItemPrint[]) {
    const matches = matchItems(this.known, prints);
    return items.map((item, index) => {
      const row = matches[index]?.known ?? null;
      const kept = this.#keptByKey.get(row?.key ?? item.id);
      return { row, kept, isKnown: row !== null || kept !== undefined || this.#aliases.has(hash(item.id)) };
    });
  }
}

/** A scraped item's print. It has no date, since a page's is often "5 minutes ago" or the time of the run. */
export function printOf(item: FeedItem): ItemPrint {
  const [print] = fingerprintItems([{ ...item, published: null, publishedAt: null }]) as [ItemPrint];
  return { key: item.id, fingerprint: print.fingerprint };
}

/** An item's date in Unix seconds. */
export function dateOf({ publishedAt }: FeedItem): number | undefined {
  return publishedAt?.unixSeconds;
}

/** The date that an item was stored with. One with none is sorted by when it was first seen. */
export function dateOfRow({ row }: KnownItem): number | undefined {
  return row.sort_at === row.first_seen_at ? undefined : row.sort_at / 1000;
}

/** The least of some dates. Infinite if there is none. */
export function earliest(dates: (number | undefined)[]): number {
  return dates.reduce<number>((least, date) => Math.min(least, date ?? least), Number.POSITIVE_INFINITY);
}

/** Whether an item is dated before this, and not in the future as an event may be. */
export function isBefore(item: FeedItem, oldest: number): boolean {
  const date = dateOf(item);
  if (date === undefined || !Number.isFinite(oldest)) return false;
  // Boards show the time for today's posts, and only the day for last night's, which may be just as new.
  const raw = item.published ?? "";
  const isWholeDay = /^\p{L}+$/u.test(raw) || (date % ZONE_STEP === 0 && !/\d:\d\d|^\d{9}/.test(raw));
  return date + (isWholeDay ? DAY - 1 : 0) < Math.min(oldest, Date.now() / 1000);
}
