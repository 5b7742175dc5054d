import { TextMap } from "@moonfeed/model";
import { dateInSeconds } from "../dates.ts";
import { hash } from "../hash.ts";
import type { CheckedItem } from "./checked.ts";

const NOT_IN_XML = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]|\p{Cs}/gu;
const PRINTABLE = /^[!-~]*$/;

/**
 * Returns a function that gives each item of one feed an id of its own, in the format's spelling.
 *
 * Subscribers store these ids to know what they have seen, so the recipe must never change.
 */
export function itemIdWriter(
  spell: (id: string) => string,
  items: readonly CheckedItem[],
): (item: CheckedItem) => string {
  const counters = new TextMap<number>();
  // Were the top item to get a shared URL as its id, each new one would take the id of the last, and go unseen.
  for (const url of sharedUrls(items)) counters.set(spell(url), 1);
  return (item) => {
    const given = item.id ?? item.url ?? fingerprint(item);
    let id = spell(given);
    if (counters.has(id)) {
      const marked = `${given.trim()}#${fingerprint(item)}`;
      const first = spell(marked);
      let counter = counters.get(first) ?? 1;
      for (id = first; counters.has(id); id = spell(`${marked}-${counter}`)) counter++;
      counters.set(first, counter);
    }
    counters.set(id, 1);
    return id;
  };
}

/** An id as it reads back from XML, so that two which differ only in what XML cannot hold count as one. */
export function xmlId(id: string): string {
  return PRINTABLE.test(id) ? id : id.replace(NOT_IN_XML, "\ufffd").trim();
}

/** The URLs that several items would take as their id, as the entries of a changelog with one page do. */
function sharedUrls(items: readonly CheckedItem[]): string[] {
  const isShared = new TextMap<boolean>();
  for (const { id, url } of items) if (id === null && url !== null) isShared.set(url, isShared.has(url));
  // An id that the caller gave is written as it is.
  if (isShared.size > 0) for (const { id } of items) if (id !== null) isShared.delete(id);
  return [...isShared].filter(([, shared]) => shared).map(([url]) => url);
}

function fingerprint(item: CheckedItem): string {
  const body = item.contentHtml ?? item.contentText ?? item.summaryHtml ?? item.summary ?? item.attachments[0]?.url;
  if ((item.id ?? item.url ?? item.title ?? body) === undefined) {
    item.fields.missing("id", "the item has no url, title or body to derive one from");
  }
  return hash(`${item.title ?? ""}\0${dateInSeconds(item) ?? ""}\0${body ?? ""}`);
}
