import { hash, type ItemPrint, matchItems, rankByDate } from "@moonfeed/core";
import { type FeedItem, TextMap, TextSet } from "@moonfeed/model";
import type { Bookmark } from "@moonfeed/scrape";
import type { WatchSource } from "../config/types.ts";

/** How many items that a feed no longer lists are remembered, at least. */
const UNLISTED_IN_A_FEED = 5000;
/** A scrape does not say which known items are still on the page, so more are remembered. */
const UNLISTED_IN_A_PAGE = 20_000;

/** An item that has been seen, whether or not it is still kept. */
interface Seen extends ItemPrint {
  /** The id that it is announced and served under, unique in its source. */
  id: string;
  /** Higher for an item that was found later, or that stood above the others found with it. */
  order: number;
}

/** All that is remembered of a source's items. It is stored as JSON. */
export interface Memory {
  /** The most items that the source has listed at once. */
  mostListed: number;
  /** The last to have been listed come first. */
  seen: Seen[];
  /** Where the last scrape of a page left off. */
  bookmark?: Bookmark | undefined;
}

/** An item, and how it is known. */
interface Sighting {
  item: FeedItem;
  seen: Seen;
}

/** An item that a source lists now. */
export interface Listed extends Sighting {
  change: "added" | "updated" | "unchanged";
}

/** Tells which items have been seen. Those keep their id and order; the others go on top, or if older, at the bottom. */
export function recognize(memory: Memory, items: FeedItem[], prints: ItemPrint[], olderKeys?: TextSet): Listed[] {
  const ids = new TextSet(memory.seen.map(({ id }) => id));
  const top = memory.seen.reduce((most, { order }) => Math.max(most, order), 0) + items.length;
  const bottom = memory.seen.reduce((least, { order }) => Math.min(least, order), 0) - 1;
  return matchItems(memory.seen, prints).map(({ change, known }, index) => {
    const item = items[index] as FeedItem;
    const { key, fingerprint } = prints[index] as ItemPrint;
    let id = known?.id ?? item.id;
    // Where items share a guid, the bare one may belong to an item that has since left the feed.
    while (!known && ids.has(id)) id = `${item.id}#${hash(`${top - index} ${id}`)}`;
    ids.add(id);
    const seen = { key, fingerprint, id, order: known?.order ?? (olderKeys?.has(key) ? bottom : top) - index };
    return { change, seen, item: id === item.id ? item : { ...item, id } };
  });
}

/** The newest `max-length` of the listed items and those that were kept before, in the order to serve them in. */
export function chooseKept(source: WatchSource, memory: Memory, before: FeedItem[], listed: Listed[]): Sighting[] {
  const unlisted = new TextMap(before.map((item) => [item.id, item]));
  for (const { item } of listed) unlisted.delete(item.id);
  const candidates: Sighting[] = [...listed];
  for (const seen of memory.seen) {
    const item = unlisted.get(seen.id);
    if (item) candidates.push({ item, seen });
  }
  return candidates.sort(source.sort ? newestFirst : lastFoundFirst).slice(0, source.maxLength);
}

/** What to remember from now on: all that is listed or kept, and of the rest as many as a feed could bring back. */
export function remember(source: WatchSource, memory: Memory, listed: Listed[], kept: Sighting[]): Memory {
  const mostListed = Math.max(memory.mostListed, listed.length);
  const listedIds = new TextSet(listed.map(({ seen }) => seen.id));
  const keptIds = new TextSet(kept.map(({ seen }) => seen.id));
  let room = Math.max(source.kind === "feed" ? UNLISTED_IN_A_FEED : UNLISTED_IN_A_PAGE, 2 * mostListed);
  const earlier = memory.seen.filter(({ id }) => !listedIds.has(id) && (keptIds.has(id) || room-- > 0));
  return { mostListed, seen: [...listed.map(({ seen }) => seen), ...earlier] };
}

/** By date, with the undated last. */
export function newestFirst(a: Sighting, b: Sighting): number {
  return rankByDate(b.item) - rankByDate(a.item) || lastFoundFirst(a, b);
}

function lastFoundFirst(a: Sighting, b: Sighting): number {
  return b.seen.order - a.seen.order;
}
