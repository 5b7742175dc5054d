import type { FetchOptions } from "@moonfeed/fetch/internal";
import type { FeedItem } from "@moonfeed/model";
import type { FrozenFields } from "./frozen-fields.ts";

/** The fields of an item that {@link Selectors} can fill. */
export const SELECTOR_FIELDS = [
  "title",
  "link",
  "description",
  "content",
  "author",
  "comments",
  "pubDate",
  "category",
  "enclosure",
  "image",
  "guid",
] as const;

/** One of {@link SELECTOR_FIELDS}. */
export type SelectorField = (typeof SELECTOR_FIELDS)[number];

/** The fields that hold an address. */
export const URL_FIELDS: readonly SelectorField[] = ["link", "comments", "enclosure", "image"];

/** CSS selectors. A field's is looked for within the item, and may end in `@attribute`. */
export interface Selectors extends Partial<Record<SelectorField, string | undefined>> {
  /** The element that holds one item. */
  item: string;
  /** The link to the next page, looked for in the whole page. */
  next?: string | undefined;
  /** Parts of an item to drop before its fields are read. */
  remove?: string | undefined;
}

/** Paths into a JSON document, such as `fields.summary`, or templates, such as `/issues/{id}`. */
export interface JsonPaths extends Partial<Record<SelectorField, string | undefined>> {
  /** The list of items. `.` is the document itself. */
  item: string;
  /** The next page's address, read from the whole document. */
  next?: string | undefined;
}

/** A source as it is written in `feeds.json`, with `selectors`, `json` or an `extractor`. A script is given every key. */
export interface ScrapeSource {
  /** The first page. */
  origin: string;
  selectors?: Selectors | undefined;
  json?: JsonPaths | undefined;
  /** A program and its arguments, run without a shell. */
  extractor?: readonly string[] | undefined;
  /** `false` leaves it to the script to get the page. Default `true`. */
  fetch?: boolean | undefined;
  /** The most items that a scrape takes, and how far into a site `next` is followed. Default 50. */
  "max-length"?: number | undefined;
  /** The language of the dates, such as `en-GB`. It settles whether the day or the month comes first. */
  language?: string | undefined;
  /** The zone of dates that name none, such as `Europe/London`. Default UTC. */
  timezone?: string | undefined;
  /** Takes each new item's body from its own page: the article that is found there, or what this selector matches. */
  "full-text"?: boolean | string | undefined;
  /** The pages' encoding, overriding whatever they say. */
  encoding?: string | undefined;
  /** Sent to the origin's own site, and to no other. */
  headers?: Record<string, string> | undefined;
  [key: string]: unknown;
}

/** An item from an earlier scrape. Its content is not needed. */
export type KnownItem = Pick<FeedItem, "id"> & Partial<FeedItem>;

/** A page that has been fetched, and how to read it. */
export interface PageToRead {
  url: string;
  text: string;
  source: Pick<ScrapeSource, "selectors" | "json" | "language" | "timezone">;
  isFirst: boolean;
  /** A page with more fails with `LimitExceeded`. */
  maxItems?: number | undefined;
}

/** A page's items, and the URL to visit next. */
export interface PageResult {
  items: { item: FeedItem; frozen: FrozenFields }[];
  next: string | null;
  /** For each field that has a selector or path, in how many items it found a value. */
  counts: FieldCounts;
  /** Why the items of a later page were left out. */
  warning?: string | undefined;
}

/** A number for some of an item's fields. */
export type FieldCounts = Partial<Record<SelectorField, number>>;

/** What a scrape knows already, and how far it may go. */
export interface ScrapeOptions {
  /** The items so far. They are not returned again, and a script gets them as `preexists`. */
  known?: readonly KnownItem[] | undefined;
  /** The ids of further items that are not to be returned again, such as those cut from the feed. */
  knownIds?: Iterable<string> | undefined;
  /** The most new items to take. Default, and at most, the source's `max-length`. */
  lengthLeft?: number | undefined;
  /** The folder that a script runs in. Default: the current one. */
  directory?: string | undefined;
  /** Lets the origin be a private address. A public page never leads on to a private one. */
  allowPrivate?: boolean | undefined;
  /** How to get the first page, in place of the origin, once that has moved. */
  firstRequest?: ({ url: string } & Pick<FetchOptions, "allowPrivate" | "headers">) | undefined;
  /** For each attempt at a page. Default 20 s. */
  requestTimeoutMs?: number | undefined;
  /** Further attempts at a page after a network fault, 429 or 5xx. Default 2. */
  retries?: number | undefined;
  /** For each run of a script. Default 20 s. */
  scriptTimeoutMs?: number | undefined;
  /** The most pages to visit. Default 50. */
  maxPages?: number | undefined;
  /** The certificates to trust, as in `fetchFeed`. */
  ca?: FetchOptions["ca"];
  /** Makes the requests, as in `fetchFeed`. */
  fetch?: FetchOptions["fetch"];
  /** Ends the scrape, and kills its script. */
  signal?: AbortSignal | undefined;
}

/** What a watcher adds to {@link ScrapeOptions}. */
export interface PagingOptions extends ScrapeOptions {
  /** Those of the first page at the last scrape. If it has not changed, no page is read. */
  validators?: Pick<FetchOptions, "etag" | "lastModified"> | undefined;
  /** What a script is told that we have, in place of `known`. */
  preexists?: readonly KnownItem[] | undefined;
  /** A script that prints no items may have left out those of `preexists`. With this it is run again, without them. */
  rerunsIfEmpty?: boolean | undefined;
  /** Stands in for `readPage`, so that another thread can run it. */
  readPageWith?: ((page: PageToRead) => Promise<PageResult>) | undefined;
}
