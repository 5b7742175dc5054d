import { hash } from "@moonfeed/core/internal";
import { type FeedItem, TextMap, TextSet } from "@moonfeed/model";
import type { FrozenFields } from "./frozen-fields.ts";
import type { Harvest, KnownItem } from "./source.ts";

/** Beside each item and not on it, since items are handed to users. */
const frozenFieldsByItem = new WeakMap<KnownItem, FrozenFields>();

/** The items, whose ids will be made from their frozen fields. Their own change whenever HTML or a date is read better. */
export function identified(items: Harvest["items"]): FeedItem[] {
  for (const { item, frozen } of items) frozenFieldsByItem.set(item, frozen);
  return items.map(({ item }) => item);
}

/**
 * Gives scraped items their ids, and tells which are new.
 *
 * A feed's recipe will not do. It numbers repeats, while a page that shows an item twice means one item; and it hashes
 * the date, which on a page is often "5 minutes ago". Users store these ids, so this recipe must never change either.
 */
export class Identities {
  #ids: TextSet;
  /** For each item whose id is its bare key, what would tell it from another with that key. */
  #marks = new TextMap<string>();
  /** The same, for the items of earlier scrapes alone. */
  #storedMarks = new TextMap<string>();
  /** Keys that are known to stand for several items. */
  #sharedKeys = new TextSet();

  constructor(known: readonly KnownItem[], knownIds: Iterable<string>) {
    this.#ids = new TextSet(knownIds);
    for (const item of known) {
      this.#ids.add(item.id);
      this.#marks.set(item.id, markOf(item));
      this.#storedMarks.set(item.id, markOf(item));
    }
    for (const [id] of this.#ids) {
      const key = /^(.*)#[\da-f]{16}$/s.exec(id)?.[1];
      if (key !== undefined) this.#sharedKeys.add(key);
    }
  }

  /** Sets the id of each item of one page, and gives those that have not been seen before. */
  takeNew(items: FeedItem[]): FeedItem[] {
    const marksOnPage = new TextMap<string>();
    for (const item of items) {
      item.id = keyOf(item);
      const mark = markOf(frozen(item));
      if ((marksOnPage.get(item.id) ?? mark) !== mark) this.#sharedKeys.add(item.id);
      marksOnPage.set(item.id, mark);
    }
    return items.filter((item) => {
      const key = item.id;
      const mark = markOf(frozen(item));
      // A stored item has only its own fields, which may date from when they were the frozen ones.
      const isHolder = this.#marks.get(key) === mark || this.#storedMarks.get(key) === markOf(item);
      if (item.guid === null && this.#sharedKeys.has(key) && !isHolder) item.id = fullIdOf(item);
      if (!this.#ids.add(item.id)) return false;
      this.#marks.set(item.id, mark);
      return true;
    });
  }
}

/** The id that an item has once another shares its key. */
export function fullIdOf(item: FeedItem): string {
  return item.guid ?? `${keyOf(item)}#${hash(markOf(frozen(item)))}`;
}

function keyOf(item: FeedItem): string {
  const { title, summary, contentHtml, image } = frozen(item);
  return (
    item.guid ??
    item.url ??
    item.attachments[0]?.url ??
    hash(`${title ?? ""}\0${summary ?? contentHtml ?? image ?? ""}`)
  );
}

function frozen(item: FeedItem): FeedItem {
  return { ...item, ...frozenFieldsByItem.get(item) };
}

/** Items under one link differ in their text, and items with one text in their date. */
function markOf(item: KnownItem): string {
  return item.url ? (item.title ?? item.summary ?? "") : String(item.publishedAt?.unixSeconds ?? "");
}
