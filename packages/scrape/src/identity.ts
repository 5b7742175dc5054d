import { checkKeyLength, hash } from "@moonfeed/core/internal";
import type { FeedItem } from "@moonfeed/model";
import type { FrozenFields } from "./frozen-fields.ts";
import type { KnownItem, PageResult } from "./source.ts";

/** Beside each item and not on it, since items are handed to users. */
const frozenFieldsByItem = new WeakMap<KnownItem, FrozenFields>();

/** Notes each item's frozen fields, for its id. Its own fields will not do: they change when the reader improves. */
export function withFrozenFields(items: PageResult["items"]): FeedItem[] {
  for (const { item, frozen } of items) frozenFieldsByItem.set(item, frozen);
  return items.map(({ item }) => item);
}

/**
 * Gives scraped items their ids, and tells which are new.
 *
 * A feed's recipe will not do. It numbers repeats, while a page that shows an item twice means one item; and it hashes
 * the date, which on a page is often "5 minutes ago". Users store these ids, so this recipe must never change either.
 */
export class ScrapedIds {
  #ids: Set<string>;
  /** For each id, the title or date that tells its item from another with the same key. */
  #variants = new Map<string, string>();
  /** The same, for the items of earlier scrapes alone. */
  #storedVariants = new Map<string, string>();
  /** Keys that are known to stand for several items. */
  #sharedKeys = new Set<string>();

  constructor(known: readonly KnownItem[], knownIds: Iterable<string>) {
    this.#ids = new Set(knownIds);
    for (const item of known) {
      this.#ids.add(item.id);
      this.#variants.set(item.id, variantOf(item));
      this.#storedVariants.set(item.id, variantOf(item));
    }
    for (const id of this.#ids) {
      const key = /^(.*)#[\da-f]{16}$/s.exec(id)?.[1];
      if (key !== undefined) this.#sharedKeys.add(key);
    }
  }

  /** Sets the id of each item of one page, and gives those that have not been seen before. */
  takeNew(items: FeedItem[]): FeedItem[] {
    const variantsOnPage = new Map<string, string>();
    for (const item of items) {
      item.id = checkKeyLength("id", keyOf(item));
      const variant = variantOf(frozen(item));
      if ((variantsOnPage.get(item.id) ?? variant) !== variant) this.#sharedKeys.add(item.id);
      variantsOnPage.set(item.id, variant);
    }
    return items.filter((item) => {
      const key = item.id;
      const variant = variantOf(frozen(item));
      // The item that has the bare key as its id keeps it. A stored item has no frozen fields, so its own are compared.
      const ownsKey = this.#variants.get(key) === variant || this.#storedVariants.get(key) === variantOf(item);
      if (item.guid === null && this.#sharedKeys.has(key) && !ownsKey) item.id = fullIdOf(item);
      if (this.#ids.has(item.id)) return false;
      this.#ids.add(item.id);
      this.#variants.set(item.id, variant);
      return true;
    });
  }
}

/** The id that an item has once another shares its key. */
export function fullIdOf(item: FeedItem): string {
  return item.guid ?? `${keyOf(item)}#${hash(variantOf(frozen(item)))}`;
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
function variantOf(item: KnownItem): string {
  return item.url ? (item.title ?? item.summary ?? "") : String(item.publishedAt?.unixSeconds ?? "");
}
