import type { Diagnostic } from "./diagnostic.ts";
import type { Episode, Podcast } from "./podcast.ts";
import type { RssChannel } from "./rss-channel.ts";
import type { VendorData } from "./vendors.ts";

/** A family of formats. RDF (RSS 0.90 and 1.0) is `"rss"`. */
export type FeedFormat = "rss" | "atom" | "json";

/** Vendors' data and the results of the caller's own extensions, by name. */
export interface ExtensionData extends VendorData {
  [name: string]: unknown;
}

/** What feeds and items both have. Strings are plain text, but for fields whose names end in `Html`. */
export interface Common<Extensions = ExtensionData> {
  /** The format's `title`; else Dublin Core's, iTunes' or Media RSS's. */
  title: string | null;
  /** `language`, `xml:lang` or `dc:language`. An item with none has its feed's. */
  language: string | null;
  /** `copyright`, `rights`, `dc:rights` or `media:copyright`. */
  rights: string | null;
  /** The URL of the format's own image; else `itunes:image`, `media:thumbnail` or a Media RSS image; else `fallbackImage`. */
  image: string | null;
  /** The date of first publication, as written. */
  published: string | null;
  /** The date of the last change, as written. */
  updated: string | null;
  /** `published` as an instant; `null` if it is absent or unreadable. */
  publishedAt: DateTime | null;
  /** `updated` as an instant; `null` if it is absent or unreadable. */
  updatedAt: DateTime | null;
  /** An item with none has those of its Atom `source`, else its feed's. */
  authors: Person[];
  /** Atom's `contributor` and `dc:contributor`. */
  contributors: Person[];
  /** `category`, `tags`, `dc:subject` and `itunes:category`, each once. */
  categories: string[];
  /** Those of `categories` that have a domain or a label. */
  categoryDetails: Category[];
  /** Typed links: alternate, self, hub, next, replies and so on. Enclosures are `attachments` instead. */
  links: Link[];
  /** Vendors' data and the results of the caller's own extensions. */
  extensions: Extensions;
}

/** A feed of any format, as plain JSON data. Every key is present: absent is `null` or `[]`. */
export interface Feed<FeedExtensions = ExtensionData, ItemExtensions = ExtensionData> extends Common<FeedExtensions> {
  format: FeedFormat;
  /** Such as `"2.0"`; `null` if the feed does not say. */
  version: string | null;
  /** Atom's `id` or the channel's `rdf:about`. */
  id: string | null;
  /** `description`, `subtitle` or `tagline`, as text. */
  description: string | null;
  /** The description as sanitized HTML, where the source gives HTML. */
  descriptionHtml: string | null;
  /** RSS `link`, Atom's alternate link or `home_page_url`. */
  homePageUrl: string | null;
  /** The self link or `feed_url`. */
  feedUrl: string | null;
  /** A small square image: Atom's `icon` or JSON Feed's `favicon`. */
  icon: string | null;
  /** The program that made the feed. */
  generator: string | null;
  /** The `uri` of Atom's `generator`. */
  generatorUrl: string | null;
  /** The `version` of Atom's `generator`. */
  generatorVersion: string | null;
  /** The `xml-stylesheet` instructions, which tell a browser how to show the feed. */
  stylesheets: Stylesheet[];
  /** JSON Feed's `expired`: the feed will never change again. */
  expired: boolean | null;
  /** JSON Feed's `user_comment`, for someone who looks at the raw JSON. */
  userComment: string | null;
  /** How long the feed may be cached. */
  ttlMinutes: number | null;
  items: FeedItem<ItemExtensions>[];
  /** `null` unless the feed has podcast tags. */
  podcast: Podcast | null;
  /** What only an RSS channel has; `null` in other formats. */
  rss: RssChannel | null;
  /** The first 100 faults that were found and read past. */
  diagnostics: Diagnostic[];
}

/** An RSS item, Atom entry or JSON Feed item. Its date, where one is needed, is `publishedAt ?? updatedAt`. */
export interface FeedItem<Extensions = ExtensionData> extends Common<Extensions> {
  /** Unique in the feed and the same on every run, so it is safe to store. */
  id: string;
  /** The publisher's `guid`, Atom `id`, `rdf:about` or JSON `id`, as written. */
  guid: string | null;
  /** Whether an RSS `guid` is the address of the item's page; `null` where there is no such element. */
  isPermaLink: boolean | null;
  /** RSS `link`, Atom's alternate link, a permalink `guid` or JSON Feed's `url`. */
  url: string | null;
  /** The page that the item is about: `external_url` or a related link. */
  externalUrl: string | null;
  /** RSS `comments` or a replies link to a web page. */
  commentsUrl: string | null;
  /** `description` or `summary`, as text. */
  summary: string | null;
  /** The summary as sanitized HTML, only where the item has a separate body too. */
  summaryHtml: string | null;
  /** The body, only where the source gives it as plain text. */
  contentText: string | null;
  /** The fullest HTML body, sanitized, with absolute URLs. */
  contentHtml: string | null;
  /** With `html: "raw"`, the `xml:base` that the body's relative URLs depend on. Else `null`. */
  htmlBaseUrl: string | null;
  /** `image` again, where the feed names none and it is a picture enclosure or the body's first picture. Else `null`. */
  fallbackImage: string | null;
  /** Every enclosure, then Media RSS audio and video. */
  attachments: Attachment[];
  /** The feed that the item was copied from. */
  source: Source | null;
  /** `null` unless the item has podcast tags. */
  podcast: Episode | null;
}

/** An instant, with the text that it was read from. */
export interface DateTime {
  raw: string;
  /** Whole seconds since 1970-01-01T00:00:00Z. */
  unixSeconds: number;
}

/** An author or contributor. At least one field is set. */
export interface Person {
  name: string | null;
  email: string | null;
  url: string | null;
  avatar: string | null;
}

/** A typed link from a feed or an item. */
export interface Link {
  url: string;
  /** Such as `alternate`, `self`, `hub`, `next` or `replies`. */
  rel: string;
  mimeType: string | null;
  title: string | null;
  language: string | null;
  /** A replies link's `thr:count`. */
  replyCount: number | null;
  /** A replies link's `thr:updated`: when the latest reply changed. */
  repliedAt: DateTime | null;
}

/** A category, with what the feed says about it. */
export interface Category {
  name: string;
  /** The list that the name is from: RSS's `domain` or Atom's `scheme`. */
  domain: string | null;
  /** Atom's `label`: what to show in place of the name. */
  label: string | null;
}

/** An `xml-stylesheet` instruction. */
export interface Stylesheet {
  /** As written: a browser resolves it against the address that it loaded the feed from. */
  href: string;
  mimeType: string | null;
  media: string | null;
}

/** A file that comes with an item, such as an episode's audio. */
export interface Attachment {
  url: string;
  mimeType: string | null;
  title: string | null;
  /** `null` where the feed gives zero or no number. */
  sizeInBytes: number | null;
  durationInSeconds: number | null;
}

/** The feed that an item first appeared in. */
export interface Source {
  title: string | null;
  url: string | null;
}
