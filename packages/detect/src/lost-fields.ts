import { type CheckedCommon, type CheckedFeed, type CheckedItem, checkFeed, checkItem, Fields } from "@moonfeed/core";
import { unknownElements } from "@moonfeed/extensions";
import { htmlToText, resolveUrl } from "@moonfeed/html";
import { type DateTime, type FeedFormat, type FeedItem, type Link, TextMap, type WritableFeed } from "@moonfeed/model";
import { parse } from "./read.ts";
import { writeFeed } from "./write.ts";

type Data = Record<string, unknown>;

/** These say how a feed was read, or repeat another field. */
const NOT_CONTENT = ["format", "version", "diagnostics", "items", "guid", "published", "updated"];
const UNLIMITED = { documentSize: 1e15, itemSize: 1e15, depth: 1e15 };

/**
 * Names what a format cannot carry of this feed, such as `rights` or `items.attachments.title`: each field once, sorted.
 * It reads back what `writeFeed` gives, and throws what that throws. Pass that text as `written` if you have it.
 */
export function lostFields(feed: WritableFeed, format: FeedFormat, written = writeFeed(feed, format)): string[] {
  const read = parse(written, { html: "raw", limits: UNLIMITED, extensions: [unknownElements] });
  const checked = checkFeed(feed);
  const comparison = new Comparison(checked.fields.base);
  comparison.fields(givenFeed(checked, read.podcast !== null), read, "");
  checked.items.forEach((item, index) => {
    const back = read.items[index] as FeedItem;
    // A format with no plain-text body carries it as HTML.
    const contentText = back.contentText ?? (item.contentText && back.contentHtml && htmlToText(back.contentHtml));
    // A format with no HTML summary carries it as the body, if that is free.
    const summaryHtml = back.summaryHtml ?? (item.contentHtml === null ? back.contentHtml : null);
    comparison.fields(givenItem(item), { ...back, contentText, summaryHtml }, "items.");
  });
  return [...comparison.lost].sort();
}

function givenFeed(feed: CheckedFeed, isPodcastWritten: boolean): Data {
  const values = given(feed, feed.homePageUrl, feed.feedUrl);
  if (feed.podcast === null || !isPodcastWritten) return values;
  const liveItems = feed.podcast.objects("liveItems").map((live) => givenItem(checkItem(live, feed)));
  return { ...values, podcast: { ...feed.podcast.data, liveItems } };
}

function givenItem(item: CheckedItem): Data {
  return given(item, item.url, item.externalUrl, item.commentsUrl);
}

/** The caller's values, as the writers understand them where they do. `urls` are links that have fields of their own. */
function given(checked: CheckedCommon, ...urls: (string | null)[]): Data {
  const { fields, podcast, extensions, ...understood } = checked;
  const values: Data = { ...fields.data };
  for (const [key, value] of Object.entries(understood)) {
    // Where the writers left something out, the original shows it.
    const isShorter = Array.isArray(value) && value.length < ((values[key] as unknown[] | null)?.length ?? 0);
    if (value !== null && !isShorter) values[key] = value;
  }
  const hasOwnField = ({ rel, url }: Link) => /^(alternate|self|related|replies)$/.test(rel) && urls.includes(url);
  if (values.links === checked.links) values.links = checked.links.filter((link) => !hasOwnField(link));
  // A date that could not be read is only text, which no format takes.
  for (const key of ["published", "updated"]) values[`${key}At`] ??= isBlank(values[key]) ? null : Number.NaN;
  // HTML with no tags says no more than the text beside it.
  for (const key of ["description", "summary"]) {
    if (values[key] && !squeeze(values[`${key}Html`]).includes("<")) values[`${key}Html`] = null;
  }
  for (const key of NOT_CONTENT) values[key] = null;
  return values;
}

/** Collects the paths of the values that a feed had and that did not read back. */
class Comparison {
  readonly lost = new Set<string>();
  #base: string | null;

  constructor(base: string | null) {
    this.#base = base;
  }

  fields(had: object, read: object, path: string): void {
    for (const key in had) this.#values((had as Data)[key], (read as Data)[key], path + key);
  }

  #values(had: unknown, read: unknown, path: string): void {
    if (had === read || isBlank(had)) return;
    // Extensions are named one by one.
    if (isBlank(read) && !path.endsWith("extensions")) this.lost.add(path);
    else if (Array.isArray(had) && path.endsWith("extensions.unknown")) this.#unknown(had, read as unknown[], path);
    else if (Array.isArray(had)) this.#lists(had, Array.isArray(read) ? read : [], path);
    else if (typeof had === "object" && !isDate(read) && !(had instanceof URL))
      this.fields(had as Data, read ?? {}, `${path}.`);
    else if (!this.#isSame(had, read)) this.lost.add(path);
  }

  /** Unknown elements are named as a whole. A prefix and a namespace's spelling are no part of what they say. */
  #unknown(had: unknown[], read: unknown[], path: string): void {
    const inside = new Comparison(null);
    inside.#lists(had, read, "");
    if ([...inside.lost].some((field) => !/\.(?:prefix|namespace)$/.test(field))) this.lost.add(path);
  }

  /** The writers keep the order of a list, but may add to it and fold repeats. */
  #lists(had: unknown[], read: unknown[], path: string): void {
    const byKey = new TextMap(read.map((value) => [keyOf(value), value]));
    had.forEach((value, index) => {
      const key = keyOf(value);
      const isInPlace = key === keyOf(read[index]) || (!byKey.has(key) && read.length === had.length);
      this.#values(value, isInPlace ? read[index] : byKey.get(key), path);
    });
  }

  #isSame(had: unknown, read: unknown): boolean {
    if (isDate(read)) return !Number.isNaN(had) && new Fields([had]).date(0)?.unixSeconds === read.unixSeconds;
    return squeeze(had) === squeeze(read) || resolveUrl(String(had), this.#base) === read;
  }
}

function keyOf(value: unknown): string {
  if (typeof value !== "object" || value === null) return squeeze(value);
  const { rel, url, name } = value as Data;
  return Array.isArray(value) ? value.map(squeeze).join() : `${squeeze(rel)} ${squeeze(name ?? url)}`;
}

function isDate(value: unknown): value is DateTime {
  return typeof (value as Data | null)?.unixSeconds === "number" && typeof (value as Data).raw === "string";
}

/** `seen` ends a cycle, which a key that is not in the model may hold. */
function isBlank(value: unknown, seen?: Set<object>): boolean {
  if (typeof value === "string") return value.trim() === "";
  if (typeof value !== "object" || value === null) return value === undefined || value === null;
  if (value instanceof Date || value instanceof URL) return false;
  if (seen?.has(value)) return true;
  const known = (seen ?? new Set<object>()).add(value);
  return Object.values(value).every((each) => isBlank(each, known));
}

/** White space is layout, which HTML does not keep. */
function squeeze(value: unknown): string {
  const isPlain = typeof value !== "object" || value instanceof URL;
  return isPlain ? String(value ?? "").replace(/\s+/g, "") : "";
}
