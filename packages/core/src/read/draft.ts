import type {
  Attachment,
  Category,
  Episode,
  ExtensionData,
  Link,
  Person,
  Podcast,
  RssChannel,
  Source,
  Stylesheet,
} from "@moonfeed/model";
import type { Element } from "@moonfeed/xmlmini/internal";
import { xhtmlAsHtml, xhtmlBytes } from "./xhtml.ts";

/** Where a value stands: its element, or in JSON its key, relative to the item or feed that is being read. */
export type At = Element | string;

/** A value as the publisher wrote it. Ids are made from these, so that they do not depend on options. */
export interface Text {
  /** Trimmed, and never empty. It is `null` while the text is still the bytes of its element: see {@link stringOf}. */
  value: string | null;
  /** `"unknown"` is an RSS title and its like, which may or may not be HTML. */
  type: "plain" | "html" | "unknown";
  at: At;
  /**
   * - `"value"`: it is the value of its element, so what the scanner knows of that holds for it.
   * - `"markup"`: it is surely HTML, so its line breaks are only layout. With no value yet, it is its element's XHTML.
   * - `"decoded"`: it is not what the scanner gave, as when it was in base64, and so may hold control characters.
   */
  origin?: "value" | "markup" | "decoded";
}

/** A text that is a string. */
export interface Written extends Text {
  value: string;
}

/** A text's value. Most long HTML is sanitized from its bytes, and never needs to be a string. */
export function stringOf(text: Text): string {
  const element = text.at as Element;
  text.value ??= text.origin === "markup" ? xhtmlAsHtml(element) : (element.value() as string);
  return text.value;
}

/** A text's value in UTF-8, if that is at hand. */
export function bytesOf(text: Text): Uint8Array | null {
  if (text.origin === "markup") return text.value === null ? xhtmlBytes(text.at as Element) : null;
  return holderOf(text)?.bytes() ?? null;
}

/** The element whose bytes are a text's value, while those are at hand. */
export function holderOf({ at, origin }: Text): Element | null {
  return origin === "value" && (at as Element).hasBytes ? (at as Element) : null;
}

/** Whether a text is known to be one line with no markup or entity, and so the same whatever its type. */
export function isBare({ at, origin }: Text): boolean {
  return origin === "value" && (at as Element).isBare;
}

/** What a format and its extensions have found so far. Each fills in only what is still empty. */
export interface Draft {
  title: Text | null;
  /** An item's summary, or a feed's description. */
  summary: Text | null;
  /** `itunes:summary`. */
  podcastSummary: Text | null;
  rights: Text | null;
  published: Written | null;
  updated: Written | null;
  guid: string | null;
  /** An item's URL, or a feed's home page. */
  url: string | null;
  language: string | null;
  image: string | null;
  authors: Person[];
  contributors: Person[];
  categories: string[];
  categoryDetails: Category[];
  links: Link[];
  extensions: ExtensionData;
}

/** A feed, before its texts and dates are converted. */
export interface FeedDraft extends Draft {
  feedUrl: string | null;
  icon: string | null;
  generator: string | null;
  generatorUrl: string | null;
  generatorVersion: string | null;
  stylesheets: Stylesheet[];
  expired: boolean | null;
  userComment: string | null;
  ttlMinutes: number | null;
  /** The date to use if nothing gives `updated`. */
  fallbackUpdated: Written | null;
  podcast: Podcast | null;
  rss: RssChannel | null;
}

/** An item, before its texts and dates are converted and it is given an id. */
export interface ItemDraft extends Draft {
  /** The link as written, for the id. */
  writtenUrl: string | null;
  /** The URL to use if nothing gives `url`. */
  permalink: string | null;
  isPermaLink: boolean | null;
  externalUrl: string | null;
  commentsUrl: string | null;
  contentHtml: Text | null;
  contentText: Text | null;
  attachments: Attachment[];
  /** The duration of the first attachment that is no image, whichever element gives that. */
  durationInSeconds: number | null;
  source: Source | null;
  /** The authors to use if the item names none. */
  sourceAuthors: Person[] | null;
  podcast: Episode | null;
}

// Each draft is one literal, not a spread of what they share: one fixed shape is several times quicker to make.

/** A feed of which nothing is known yet. */
export function emptyFeedDraft(): FeedDraft {
  return {
    title: null,
    summary: null,
    podcastSummary: null,
    rights: null,
    published: null,
    updated: null,
    guid: null,
    url: null,
    feedUrl: null,
    language: null,
    image: null,
    icon: null,
    generator: null,
    generatorUrl: null,
    generatorVersion: null,
    stylesheets: [],
    expired: null,
    userComment: null,
    ttlMinutes: null,
    fallbackUpdated: null,
    authors: [],
    contributors: [],
    categories: [],
    categoryDetails: [],
    links: [],
    podcast: null,
    rss: null,
    extensions: {},
  };
}

/** An item of which nothing is known yet. */
export function emptyItemDraft(): ItemDraft {
  return {
    title: null,
    summary: null,
    podcastSummary: null,
    rights: null,
    published: null,
    updated: null,
    guid: null,
    url: null,
    writtenUrl: null,
    permalink: null,
    isPermaLink: null,
    externalUrl: null,
    commentsUrl: null,
    language: null,
    image: null,
    contentHtml: null,
    contentText: null,
    authors: [],
    contributors: [],
    categories: [],
    categoryDetails: [],
    links: [],
    attachments: [],
    durationInSeconds: null,
    source: null,
    sourceAuthors: null,
    podcast: null,
    extensions: {},
  };
}
