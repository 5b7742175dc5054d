import { type CheckedCommon, checkFeed } from "@moonfeed/core";
import { unknownElements } from "@moonfeed/extensions";
import { htmlToText } from "@moonfeed/html";
import type { Common, FeedFormat, FeedItem, Link, WritableFeed } from "@moonfeed/model";
import { parse } from "./read.ts";
import { writeFeed } from "./write.ts";

type Data = Readonly<Record<string, unknown>>;

/** These say how a feed was read, or repeat another field. */
const NOT_CONTENT = ["format", "version", "diagnostics", "items", "guid", "published", "updated"];
const UNLIMITED = { documentSize: Number.MAX_SAFE_INTEGER, itemSize: Number.MAX_SAFE_INTEGER };

/**
 * Names what a format cannot carry of this feed, such as `rights` or `items.attachments.title`: each field once, sorted.
 * It writes the feed and reads it back, so it throws what `writeFeed` throws.
 */
export function lostFields(feed: WritableFeed, format: FeedFormat): string[] {
  const written = writeFeed(feed, format, { pretty: false, now: { unixSeconds: 0 } });
  const read = parse(written, { html: "raw", limits: UNLIMITED, extensions: [unknownElements] });
  const checked = checkFeed(feed);
  const lost = new Set<string>();
  compareFields(given(checked, checked.homePageUrl, checked.feedUrl), read, "", lost);
  checked.items.forEach((item, index) => {
    const back = read.items[index] as FeedItem;
    // A format with no plain-text body carries it as HTML.
    const contentText = back.contentText ?? (item.contentText && back.contentHtml && htmlToText(back.contentHtml));
    compareFields(given(item, item.url, item.externalUrl, item.commentsUrl), { ...back, contentText }, "items.", lost);
  });
  return [...lost].sort();
}

/** The caller's values, as the writers understand them where they do. `urls` are links that have fields of their own. */
function given(checked: CheckedCommon, ...urls: (string | null)[]): Data {
  const { fields, podcast, extensions, links, ...understood } = checked;
  const values: Record<string, unknown> = { ...fields.data };
  for (const [key, value] of Object.entries(understood)) {
    // Where the writers left something out, the original shows it.
    const isShorter = Array.isArray(value) && value.length < ((values[key] as unknown[] | null)?.length ?? 0);
    if (value !== null && !isShorter) values[key] = value;
  }
  const hasOwnField = ({ rel, url }: Link) => /^(alternate|self|related|replies)$/.test(rel) && urls.includes(url);
  if (links.length === ((values.links as unknown[] | null)?.length ?? 0)) {
    values.links = links.filter((link) => !hasOwnField(link));
  }
  // A date that could not be read is only text, which no format takes.
  values.publishedAt ??= values.published;
  values.updatedAt ??= values.updated;
  for (const key of NOT_CONTENT) values[key] = null;
  return values;
}

function compareFields(had: Data, read: Common | Data, path: string, lost: Set<string>): void {
  for (const key in had) compare(had[key], (read as Data)[key], path + key, lost);
}

/** Unknown elements are named as a whole. A prefix and a namespace's spelling are no part of what they say. */
function compareUnknown(had: unknown, read: unknown, path: string, lost: Set<string>): void {
  const inside = new Set<string>();
  compareLists(had as unknown[], (read ?? []) as unknown[], "", inside);
  if ([...inside].some((field) => !/\.(?:prefix|namespace)$/.test(field))) lost.add(path);
}

function compare(had: unknown, read: unknown, path: string, lost: Set<string>): void {
  if (had === read || isBlank(had)) return;
  if (isBlank(read) && !path.endsWith("extensions")) lost.add(path);
  else if (path.endsWith("extensions.unknown")) compareUnknown(had, read, path, lost);
  else if (Array.isArray(had)) compareLists(had, Array.isArray(read) ? read : [], path, lost);
  else if (isDate(read)) {
    if (secondsOf(had) !== read.unixSeconds) lost.add(path);
  } else if (typeof had === "object" && !(had instanceof URL))
    compareFields(had as Data, read as Data, `${path}.`, lost);
  else if (squeeze(had) !== squeeze(read)) lost.add(path);
}

/** The writers keep the order of a list, but may add to it and fold repeats. */
function compareLists(had: unknown[], read: unknown[], path: string, lost: Set<string>): void {
  const byKey = new Map(read.map((value) => [keyOf(value), value]));
  had.forEach((value, index) => {
    const key = keyOf(value);
    const isInPlace = key === keyOf(read[index]) || (!byKey.has(key) && read.length === had.length);
    compare(value, isInPlace ? read[index] : byKey.get(key), path, lost);
  });
}

function keyOf(value: unknown): string {
  if (typeof value !== "object" || value === null) return squeeze(value);
  const { rel, url, name } = value as Data;
  return Array.isArray(value) ? value.join() : squeeze(`${rel ?? ""} ${name ?? url}`);
}

function isDate(value: unknown): value is { unixSeconds: number } {
  return typeof (value as Data | null)?.unixSeconds === "number";
}

function secondsOf(date: unknown): number | undefined {
  return checkFeed({ updatedAt: date }).updatedAt?.unixSeconds;
}

function isBlank(value: unknown): boolean {
  if (typeof value === "string") return value.trim() === "";
  if (typeof value !== "object" || value === null) return value === undefined || value === null;
  return !(value instanceof Date || value instanceof URL) && Object.values(value).every(isBlank);
}

/** White space is layout, which HTML does not keep. */
function squeeze(value: unknown): string {
  return String(value).replace(/\s+/g, "");
}
