import { type FeedItem, type Person, TextSet } from "@moonfeed/model";
import { dateInSeconds } from "./dates.ts";
import { hash } from "./hash.ts";

/** All that is needed to know an item again, in under 70 characters. Store it in place of the item. */
export interface ItemPrint {
  /** A hash of the guid or link; empty if there is neither. Items can share one. */
  key: string;
  /** Hashes of the item's content and date. */
  fingerprint: string;
}

/** The hashes in a fingerprint. That of an absent value is empty. */
export type Traits = Record<"content" | "date" | "url" | "title" | "body", string>;

/** The names of an item's authors, or their hash. */
type Byline = (string | null)[] | string;

const LONG_BYLINE = 16_384;
/** What `ItemIds` adds to an id that is taken. */
const REPEAT_SUFFIX = /#[\da-f]{16}(?:-\d+)?$/;

/** The print of each item of one feed, in order. */
export function fingerprintItems(items: readonly FeedItem[]): ItemPrint[] {
  const ids = new TextSet(items.map(({ id }) => id));
  const longBylines = new Map<Person[], string>();
  return items.map((item) => {
    const identity = identityOf(item, ids);
    return {
      key: identity === null ? "" : hash(identity),
      fingerprint: fingerprintOf(item, bylineOf(item.authors, longBylines)),
    };
  });
}

/** Takes a fingerprint apart. */
export function traitsOf(fingerprint: string): Traits {
  const [content = "", date = "", url = "", title = "", body = ""] = fingerprint.split(".");
  return { content, date, url, title, body };
}

/** Not `id` itself: among repeats that depends on the order, and with no guid or link it depends on the date. */
function identityOf({ id, guid, url }: FeedItem, ids: TextSet): string | null {
  if (guid !== null || url === null) return guid;
  const link = id.replace(REPEAT_SUFFIX, "");
  return ids.has(link) ? link : id;
}

/** All items may inherit one huge list of authors, which is then hashed only once. */
function bylineOf(authors: Person[], longBylines: Map<Person[], string>): Byline {
  const known = longBylines.get(authors);
  if (known !== undefined) return known;
  const names = authors.map(({ name, email }) => name ?? email);
  if (names.reduce((length, name) => length + (name?.length ?? 0) + 1, 0) <= LONG_BYLINE) return names;
  const hashed = hash(JSON.stringify(names));
  longBylines.set(authors, hashed);
  return hashed;
}

/** Users store these, so a change here reports every item as updated. Extensions are left out: they hold view counts. */
function fingerprintOf(item: FeedItem, byline: Byline): string {
  const texts = [item.summary, item.contentText, item.contentHtml];
  const body = texts.some(Boolean) ? hash(texts.join("\0")) : "";
  const content = JSON.stringify([
    item.title,
    item.url,
    item.externalUrl,
    item.image,
    body,
    item.attachments.map(({ url }) => url),
    byline,
    item.categories.toSorted(),
  ]);
  const date = dateInSeconds(item)?.toString() ?? item.published ?? item.updated;
  return [hash(content), short(date), short(item.url), short(item.title), body.slice(0, 8)].join(".");
}

function short(text: string | null): string {
  return text === null ? "" : hash(text).slice(0, 8);
}
