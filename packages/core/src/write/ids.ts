import type { Attachment } from "@moonfeed/model";
import { hash } from "../read/hash.ts";
import { checkKeyLength } from "../read/key-length.ts";
import type { CheckedFeed, CheckedItem } from "./checked.ts";
import { dateInSeconds } from "./date-order.ts";
import type { Fields } from "./fields.ts";
import { mediaTypeOf } from "./media-types.ts";

const NOT_IN_XML = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]|\p{Cs}/gu;
const PRINTABLE = /^[!-~]*$/;
/** What reading adds to a link that several items share, or gives an item that has none. */
const ITEM_HASH = /(?:^|#)[\da-f]{16}(?:#[\da-f]{16})?(?:-\d+)?$/;

/**
 * Returns a function that gives each item of one feed an id of its own, in the format's spelling.
 *
 * Subscribers store these ids to know what they have seen, so the recipe must never change.
 */
export function itemIdWriter(
  spell: (id: string) => string,
  items: readonly CheckedItem[],
): (item: CheckedItem) => string {
  const counters = new Map<string, number>();
  // No item gets a shared URL as its id. A new item on top would take that id over, and readers would not show it.
  for (const url of sharedUrls(items)) counters.set(checkKeyLength("id", spell(url)), 1);
  return (item) => {
    const given = item.id ?? item.fields.unencodedUrl("url") ?? fingerprint(item);
    let id = checkKeyLength("id", spell(given));
    if (counters.has(id)) {
      const suffixed = `${given.trim()}#${fingerprint(item)}`;
      const first = spell(suffixed);
      let counter = counters.get(first) ?? 1;
      for (id = first; counters.has(id); id = spell(`${suffixed}-${counter}`)) counter++;
      counters.set(first, counter);
    }
    counters.set(id, 1);
    return id;
  };
}

/** Podcast apps identify an episode with no guid by its enclosure's URL. So that URL is written as its guid. */
export function enclosureAsId(item: Fields, [first]: readonly Attachment[]): string | null {
  const { guid, isPermaLink } = item.data;
  // An item that an earlier version stored has no `isPermaLink`, and keeps the id that it has been served with.
  if (guid !== null || isPermaLink !== null || !first || !/^(?:audio|video)\//i.test(mediaTypeOf(first))) return null;
  const link = item.label("id")?.replace(ITEM_HASH, "") ?? "";
  const isCallersId = !(item.unencodedUrl("url") ?? "").endsWith(link);
  return isCallersId ? null : enclosureUrl(item);
}

/** What tells one site's ids from another's. */
export function siteOf({ fields, id }: CheckedFeed): string | null {
  return fields.unencodedUrl("homePageUrl") ?? id;
}

/** An id as it reads back from XML, so that two which differ only in what XML cannot hold count as one. */
export function xmlId(id: string): string {
  return PRINTABLE.test(id) ? id : id.replace(NOT_IN_XML, "\ufffd").trim();
}

/** The URLs that several items would take as their id, as the entries of a changelog with one page do. */
function sharedUrls(items: readonly CheckedItem[]): string[] {
  const isShared = new Map<string, boolean>();
  for (const { id, fields } of items) {
    const url = id === null ? fields.unencodedUrl("url") : null;
    if (url !== null) isShared.set(checkKeyLength("id", url), isShared.has(url));
  }
  // An id that the caller gave is written as it is.
  if (isShared.size > 0) for (const { id } of items) if (id !== null) isShared.delete(id);
  return [...isShared].filter(([, shared]) => shared).map(([url]) => url);
}

function enclosureUrl(item: Fields): string | null {
  return item.list("attachments", (list, index) => list.object(index)?.unencodedUrl("url") ?? null)[0] ?? null;
}

/** A hash of the values as the caller gave them, before links are made absolute or encoded. */
function fingerprint(item: CheckedItem): string {
  const { fields, contentText, summary } = item;
  const body =
    fields.string("contentHtml") ?? contentText ?? fields.string("summaryHtml") ?? summary ?? enclosureUrl(fields);
  if ((item.id ?? item.url ?? item.title ?? body) === null) {
    item.fields.missing("id", "the item has no url, title or body to derive one from");
  }
  return hash(`${item.title ?? ""}\0${dateInSeconds(item) ?? ""}\0${body ?? ""}`);
}
