import {
  type CheckedCommon,
  type CheckedFeed,
  type CheckedItem,
  categoriesToWrite,
  checkFeed,
  checkItem,
  encodeUrl,
  Fields,
  hash,
  type WriteOptions,
} from "@moonfeed/core/internal";
import { parse, writeFeed } from "@moonfeed/detect";
import { isWrittenBack, unknownElements } from "@moonfeed/extensions/internal";
import { htmlToText } from "@moonfeed/html";
import { resolveUrl } from "@moonfeed/html/internal";
import type { DateTime, Feed, FeedFormat, FeedItem, Link, WritableFeed } from "@moonfeed/model";

type Data = Record<string, unknown>;

/** These say how a feed was read, or repeat another field. */
const NOT_CONTENT = [
  "format",
  "version",
  "diagnostics",
  "items",
  "htmlBaseUrl",
  "fallbackImage",
  "published",
  "updated",
];
/** The `...Source` fields only name the tag that a value came from. Kept markup is compared separately. */
const NOT_COMPARED = /(?:podcast\.(?:block|complete|episode|season)Source|extensions\.markup)$/;
const UNLIMITED = { documentSize: 1e15, itemSize: 1e15, depth: 1e15 };

/** The options that the feed is written with. */
export interface LostFieldsOptions extends WriteOptions {
  /** What `writeFeed` gave with them, if you have it. */
  written?: string | undefined;
}

/**
 * Names what a format cannot carry of this feed, such as `rights` or `items.attachments.title`: each field once, sorted.
 * It reads back what `writeFeed` gives, and throws what that throws. Pass that text if you have it, or the options.
 */
export function lostFields(feed: WritableFeed, format: FeedFormat, given?: string | LostFieldsOptions): string[] {
  const options = typeof given === "string" ? { written: given } : given;
  const written = options?.written ?? writeFeed(feed, format, options);
  const extensions = [...(options?.extensions ?? []).filter((each) => "definition" in each), unknownElements];
  const read: Feed = parse(written, { html: "raw", limits: UNLIMITED, extensions });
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
  if (losesMarkup(checked, format)) comparison.lost.add("extensions.markup");
  if (checked.items.some((item) => losesMarkup(item, format))) comparison.lost.add("items.extensions.markup");
  return [...comparison.lost].sort();
}

/** Kept markup that only spells a field another way is no loss. */
function losesMarkup({ extensions, fields }: CheckedCommon, format: FeedFormat): boolean {
  const markup = extensions?.object("markup");
  if (!markup) return false;
  return markup.objects("parts").some((part) => part.data.hasContent && !isWrittenBack(part, markup, fields, format));
}

function givenFeed(feed: CheckedFeed, isPodcastWritten: boolean): Data {
  const values = given(feed, feed.homePageUrl, feed.feedUrl);
  if (feed.podcast === null || !isPodcastWritten) return values;
  const liveItems = feed.podcast.objects("liveItems").map((live) => givenItem(checkItem(live, feed)));
  return { ...values, podcast: { ...feed.podcast.data, liveItems } };
}

function givenItem(item: CheckedItem): Data {
  const values = given(item, item.url, item.externalUrl, item.commentsUrl);
  if (isMadeFrom(item.id, String(values.guid))) values.guid = null;
  // Only RSS has `isPermaLink`. Losing it is no loss if it is false, or if `url` has the same address.
  if (!item.isPermaLink || item.id === item.fields.unencodedUrl("url")) values.isPermaLink = null;
  return values;
}

/** The id is what is written. Reading and merging make it from the guid, and add to it only to keep it unique. */
function isMadeFrom(id: string | null, guid: string): boolean {
  return id !== null && (id === guid || id.startsWith(`${guid}#`) || id.startsWith("urn:moonfeed:"));
}

/** The caller's values, as the writers understand them where they do. `urls` are links that have fields of their own. */
function given(checked: CheckedCommon, ...urls: (string | null)[]): Data {
  const { fields, podcast, extensions, ...understood } = checked;
  const values: Data = { ...fields.data };
  for (const [key, value] of Object.entries(understood)) {
    // If the writers dropped an entry of a list, the original list is compared, so that the loss is found.
    const isShorter = Array.isArray(value) && value.length < ((values[key] as unknown[] | null)?.length ?? 0);
    if (!isShorter && key !== "items") values[key] = overlaid(values[key], value);
  }
  values.categories = checked.categories;
  values.categoryDetails = categoriesToWrite(checked).filter(({ domain, label }) => (domain ?? label) !== null);
  values.links = (values.links as (Link | null)[]).filter((link) => !saysOnly(link, urls));
  // A date that could not be read is only text, which no format takes.
  for (const key of ["published", "updated"]) values[`${key}At`] ??= isBlank(values[key]) ? null : Number.NaN;
  for (const key of ["description", "summary"]) {
    if (repeatsText(values[`${key}Html`], values[key])) values[`${key}Html`] = null;
  }
  if (values.image === values.fallbackImage) values.image = null;
  for (const key of NOT_CONTENT) values[key] = null;
  return values;
}

/** What the writers understood, over what the caller gave: a key that they passed over or left out shows through. */
function overlaid(given: unknown, understood: unknown): unknown {
  if (Array.isArray(understood)) return understood.map((each, index) => overlaid((given as unknown[])?.[index], each));
  // A size of 0 says that it is unknown.
  if (understood === null) return given === 0 ? null : given;
  if (typeof understood !== "object" || typeof given !== "object" || isDate(understood)) return understood;
  const parts = Object.entries(understood).map(([key, part]) => [key, overlaid((given as Data | null)?.[key], part)]);
  return { ...given, ...Object.fromEntries(parts) };
}

/** Whether a link says no more than the field that has one of these URLs. */
function saysOnly(link: Link | null, urls: (string | null)[]): boolean {
  if (!link) return true;
  const { rel, url, mimeType, ...rest } = link;
  return /^(alternate|self|related|replies)$/.test(rel) && urls.includes(url) && isBlank(rest);
}

/** Whether HTML has no tags, and so says no more than the text beside it. */
function repeatsText(html: unknown, text: unknown): boolean {
  return typeof html === "string" && !html.includes("<") && squeeze(htmlToText(html)) === squeeze(text);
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
    if (had === read || isBlank(had) || NOT_COMPARED.test(path)) return;
    // Extensions are named one by one.
    if (isBlank(read) && !path.endsWith("extensions")) this.lost.add(path);
    else if (Array.isArray(had) && path.endsWith("extensions.unknown")) this.#unknown(had, read as unknown[], path);
    else if (Array.isArray(had)) this.#lists(had, Array.isArray(read) ? read : [], path);
    else if (had instanceof Map || had instanceof Set) this.lost.add(path);
    else if (typeof had === "object" && !isDate(read) && !(had instanceof URL))
      this.fields(had as Data, read ?? {}, `${path}.`);
    else if (!this.#isSame(had, read, path)) this.lost.add(path);
  }

  /** Unknown elements are named as a whole. A prefix and a namespace's spelling are no part of what they say. */
  #unknown(had: unknown[], read: unknown[], path: string): void {
    const inside = new Comparison(null);
    inside.#lists(had, read, "");
    if ([...inside.lost].some((field) => !/\.(?:prefix|namespace)$/.test(field))) this.lost.add(path);
  }

  /** The writers keep the order of a list, but may add to it and fold repeats. */
  #lists(had: unknown[], read: unknown[], path: string): void {
    let byKey: Map<string, unknown> | undefined;
    const counterpartOf = (value: unknown, index: number) => {
      const key = keyOf(value);
      if (key === keyOf(read[index])) return read[index];
      // A key may be as long as the document.
      byKey ??= new Map(read.map((each) => [hash(keyOf(each)), each]));
      return byKey.get(hash(key)) ?? (read.length === had.length ? read[index] : undefined);
    };
    had.forEach((value, index) => {
      this.#values(value, counterpartOf(value, index), path);
    });
  }

  #isSame(had: unknown, read: unknown, path: string): boolean {
    if (isDate(read)) return !Number.isNaN(had) && new Fields([had]).date(0)?.unixSeconds === read.unixSeconds;
    if (squeeze(had) === squeeze(read)) return true;
    if (path.endsWith("durationInSeconds")) return Math.round(Number(had)) === read;
    if (path.endsWith("language")) return typeof had === "string" && new Fields([had]).language(0) === read;
    // Resolving drops control characters, which are a loss where the value is a text.
    return !/\p{Cc}/u.test(String(had).trim()) && encodeUrl(resolveUrl(String(had), this.#base) ?? "") === read;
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
  if (value instanceof Map || value instanceof Set) return value.size === 0;
  if (seen?.has(value)) return true;
  const known = (seen ?? new Set<object>()).add(value);
  return Object.values(value).every((each) => isBlank(each, known));
}

/** White space is layout, which HTML does not keep. */
function squeeze(value: unknown): string {
  const isPlain = typeof value !== "object" || value instanceof URL;
  return isPlain ? String(value ?? "").replace(/\s+/g, "") : "";
}
