import { hash } from "@moonfeed/core";
import { type FeedItem, TextSet } from "@moonfeed/model";
import { fullIdOf } from "./identity.ts";

/** How many hashes are remembered of items that are no longer listed. An item has up to two. */
const UNLISTED_HASHES = 20_000;
/** More than one, since an item may be deleted. */
const EDGE_ITEMS = 3;

/** What scrapes have learnt of a list, besides the items that they took. Store it as JSON. */
export interface Bookmark {
  /** When the first scrape began, in Unix seconds. */
  since: number;
  /** Hashes of the ids of items that are no news, whether or not they were taken. */
  passed: string[];
  /** Where reading stopped, in a list that has never been read to its end. */
  edge: { hashes: string[]; pages: number } | null;
  /** The oldest date that a script printed on its first run, if it may have had more to print. */
  floor: number | null;
  /** The last scrape had its whole share of news, so more may be waiting. */
  isBehind: boolean;
}

/** Tells a list's news from its past, page by page. A first scrape takes only a part of that past, and may not see it all. */
export class History {
  readonly #before: Bookmark | null;
  readonly #now = Math.floor(Date.now() / 1000);
  readonly #passed: Set<string>;
  readonly #listed: FeedItem[] = [];
  #pages = 0;
  #isPastEdge = false;

  constructor(before: Bookmark | null) {
    this.#before = before;
    this.#passed = new Set(before?.passed);
  }

  /** Which of the next page's items are news. `untaken` are those that no scrape has taken. */
  newsIn(items: FeedItem[], untaken: Set<FeedItem>): FeedItem[] {
    for (const item of items) this.#listed.push(item);
    this.#pages++;
    if (this.#before === null) return [];
    const { edge, isBehind } = this.#before;
    const isStrange = (item: FeedItem) => untaken.has(item) && !this.#passed.has(hash(item.id));
    const lastFamiliar = items.findLastIndex((item) => !isStrange(item));
    this.#isPastEdge ||= edge !== null && items.some(({ id }) => edge.hashes.includes(hash(id)));
    const news = items.filter((item, index) => isStrange(item) && (index < lastFamiliar || !this.#isOld(item)));
    // A script may leave out the items that it knows, the edge's among them.
    this.#isPastEdge ||= edge !== null && this.#pages >= edge.pages && news.length === 0 && !isBehind;
    return news;
  }

  /** The bookmark for the next scrape. `waiting` is the news that did not fit into this one. */
  bookmark(end: { hasNext: boolean; mayHoldBack: boolean; isBehind: boolean; waiting: FeedItem[] }): Bookmark {
    const before = this.#before;
    const waitingIds = new TextSet(end.waiting.map(({ id }) => id));
    const settled = this.#listed.filter(({ id }) => !waitingIds.has(id));
    const passed = new Set(settled.flatMap((item) => [hash(item.id), hash(fullIdOf(item))]));
    const unlisted = before?.passed.filter((one) => !passed.has(one)).slice(0, UNLISTED_HASHES) ?? [];
    const hashes = settled.slice(-EDGE_ITEMS).map(({ id }) => hash(id));
    const edge = { hashes, pages: Math.max(this.#pages, before?.edge?.pages ?? 0) };
    const oldest = settled.reduce((least, item) => Math.min(least, dateOf(item) ?? least), Number.POSITIVE_INFINITY);
    const floor = end.mayHoldBack && Number.isFinite(oldest) ? oldest : null;
    return {
      since: before?.since ?? this.#now,
      passed: [...passed, ...unlisted],
      edge: before && !this.#isPastEdge ? before.edge : end.hasNext ? edge : null,
      floor: before ? before.floor : floor,
      isBehind: end.isBehind,
    };
  }

  /** For an item that has never been seen, and has none below it on its page that has. */
  #isOld(item: FeedItem): boolean {
    const { since, floor } = this.#before as Bookmark;
    const date = dateOf(item);
    if (date === undefined) return this.#isPastEdge;
    if (date > since && date <= this.#now) return false;
    return this.#isPastEdge || (floor !== null && date < floor);
  }
}

/** An item's date in Unix seconds, if it has one. */
export function dateOf({ publishedAt }: FeedItem): number | undefined {
  return publishedAt?.unixSeconds;
}
