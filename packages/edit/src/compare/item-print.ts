import { checkKeyLength, dateInSeconds, hash } from "@moonfeed/core/internal";
import type { FeedItem, Person } from "@moonfeed/model";
import { withComparableUrls } from "./comparable-urls.ts";

/** All that is needed to know an item again, in under 70 characters. Store it in place of the item. */
export interface ItemPrint {
  /** A hash of the guid or link; empty if there is neither. Items can share one. */
  key: string;
  /** Hashes of the item's content and date. */
  fingerprint: string;
}

/** The hashes in a fingerprint. That of an absent value is empty. */
export interface Traits extends Record<"content" | "identity" | "date" | "url" | "file" | "title" | "body", string> {
  /** It is from a release that read items differently, so `content` cannot be compared. */
  isOutdated: boolean;
}

/** The names of an item's authors, or their hash. */
type Byline = (string | null)[] | string;

/**
 * Stands for how this release reads an item. Raise it when a change to the reader gives any item another title, link,
 * image, body, attachment, author or category: stored prints would else report those items as updated.
 */
const READING = "2";
const TRAIT_LENGTH = 6;
/** It alone may pair two items, so it must not collide among thousands. */
const IDENTITY_LENGTH = 9;
const LONG_BYLINE = 16_384;
/** What `ItemIds` adds to an id that is taken. */
const REPEAT_SUFFIX = /#[\da-f]{16}(?:-\d+)?$/;

/** The print of each item of one feed, in order. */
export function fingerprintItems(items: readonly FeedItem[]): ItemPrint[] {
  let ids: Set<string> | undefined;
  const hasId = (wanted: string) => {
    ids ??= new Set(items.map(({ id }) => checkKeyLength("id", id)));
    return ids.has(wanted);
  };
  const longBylines = new Map<Person[], string>();
  return items.map((item) => {
    const identity = identityOf(item, hasId);
    return {
      key: identity === null ? "" : hash(identity),
      fingerprint: fingerprintOf(item, identity, bylineOf(item.authors, longBylines)),
    };
  });
}

/** Takes a print apart. */
export function traitsOf({ key, fingerprint }: ItemPrint): Traits {
  const parts = fingerprint.split(".");
  if (parts.length === 5) {
    // The first format had no reading and no file, and was in hexadecimal.
    const [content = "", date = "", url = "", title = "", body = ""] = parts.map((hex) => shorten(hex, TRAIT_LENGTH));
    return { isOutdated: true, content, identity: shorten(key, IDENTITY_LENGTH), date, url, file: "", title, body };
  }
  const [reading, content = "", identity = "", date = "", url = "", file = "", title = "", body = ""] = parts;
  return { isOutdated: reading !== READING, content, identity, date, url, file, title, body };
}

/** Not `id` itself: among repeats that depends on the order, and with no guid or link it depends on the date. */
function identityOf({ id, guid, url }: FeedItem, hasId: (id: string) => boolean): string | null {
  if (guid !== null || url === null) return guid;
  const link = id.replace(REPEAT_SUFFIX, "");
  return link !== id && hasId(link) ? link : id;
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

/** Users store these: see {@link READING}. Extensions are left out, since they hold view counts. */
function fingerprintOf(item: FeedItem, identity: string | null, byline: Byline): string {
  const texts = [item.summary, item.contentText, item.contentHtml];
  const body = texts.some(Boolean) ? texts.join("\0") : "";
  const bodyHash = body && hash(body);
  const comparableBody = withComparableUrls(body);
  const [url, externalUrl, image, ...files] = [
    item.url,
    item.externalUrl,
    item.image,
    ...item.attachments.map(({ url }) => url),
  ].map((address) => address && withComparableUrls(address));
  const content = JSON.stringify([
    item.title,
    url,
    externalUrl,
    image,
    comparableBody === body ? bodyHash : hash(comparableBody),
    files,
    byline,
    item.categories.toSorted(),
  ]);
  return [
    READING,
    trait(content),
    trait(identity && withComparableUrls(identity), IDENTITY_LENGTH),
    trait(dateInSeconds(item)?.toString() ?? item.published ?? item.updated),
    trait(url),
    trait(files[0]),
    trait(item.title),
    shorten(bodyHash, TRAIT_LENGTH),
  ].join(".");
}

function trait(text: string | null | undefined, length = TRAIT_LENGTH): string {
  return text == null ? "" : shorten(hash(text), length);
}

/** The first bits of each half of a hexadecimal hash, five to a character. Small integers are quick to write. */
function shorten(hex: string, length: number): string {
  const bits = (start: number, shift: number) =>
    (Number.parseInt(hex.slice(start, start + 8), 16) >>> shift).toString(32);
  return hex && bits(0, 2) + (length > TRAIT_LENGTH ? bits(8, 32 - 5 * (length - TRAIT_LENGTH)) : "");
}
