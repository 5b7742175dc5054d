import { checkFeed, lastChange, rankByDate, refuseOption, secondsOf, settingsOf } from "@moonfeed/core/internal";
import { formatRfc3339 } from "@moonfeed/datetime";
import { type DateTime, type Feed, FeedError, type FeedItem, type Source, type WritableFeed } from "@moonfeed/model";
import { type Copy, type Identity, identify } from "./identity.ts";

/** How many items to keep, and any of the merged feed's own fields. */
export interface MergeOptions extends Omit<WritableFeed, "items" | "format" | "version" | "diagnostics"> {
  /** Keep only the newest this many. */
  maxItems?: number | undefined;
  /** Where each feed was fetched from, in their order. A feed counts as that host's, whatever site it claims. */
  fetchedFrom?: readonly (string | null | undefined)[] | undefined;
  /** A date that is over a day after this ranks as none. Default: the present. */
  now?: Date | number | undefined;
}

const DAY_SECONDS = 86_400;

/** The dates of an item or a feed that can be believed. */
type DatesOf = (dated: Feed | FeedItem) => Pick<FeedItem, "publishedAt" | "updatedAt">;

/** Merges parsed feeds: newest first, undated last, each item once in its latest version and with its `source`. */
export function mergeFeeds(feeds: readonly Feed[], options?: MergeOptions): Feed {
  const { maxItems, now = Date.now(), fetchedFrom = [], ...metadata } = options ?? {};
  const limit = settingsOf({ maxItems }).maxItems;
  if (!Array.isArray(feeds) || !feeds.every(isParsed)) {
    throw new FeedError("InvalidInput", "The feeds to merge must be an array of what parse gives");
  }
  const latest = Number(now) / 1000 + DAY_SECONDS;
  if (Number.isNaN(latest)) refuseOption("now", "a Date, or milliseconds since 1970");
  const believed = (date: DateTime | null) => (date && date.unixSeconds <= latest ? date : null);
  const datesOf: DatesOf = (dated) => ({
    publishedAt: believed(dated.publishedAt),
    updatedAt: believed(dated.updatedAt),
  });
  const freshness = new Map(feeds.map((feed) => [feed, secondsOf(lastChange([feed, ...feed.items].map(datesOf)))]));
  const items = identify(feeds, fetchedFrom)
    .map((identity) => mergedItem(identity, freshness, datesOf))
    .map((item) => ({ item, rank: rankByDate(datesOf(item)) }))
    .sort((a, b) => b.rank - a.rank)
    .slice(0, limit)
    .map(({ item }) => item);
  return { ...mergedFields(feeds, metadata, lastChange(items.map(datesOf))), items };
}

function isParsed(feed: Feed | null): boolean {
  return Array.isArray(feed?.items) && feed.items.every((item) => typeof item?.id === "string");
}

function mergedItem({ id, copies }: Identity, freshness: Map<Feed, number>, datesOf: DatesOf): FeedItem {
  const isLater = (a: Copy, b: Copy) =>
    (secondsOf(lastChange([datesOf(a.item)])) - secondsOf(lastChange([datesOf(b.item)])) ||
      // An original outranks a syndicated copy of the same date.
      Number(!a.item.source) - Number(!b.item.source) ||
      (freshness.get(a.feed) as number) - (freshness.get(b.feed) as number)) > 0;
  const { item, feed } = copies.reduce((latest, copy) => (isLater(copy, latest) ? copy : latest));
  // A feed's rights cover its items (RFC 4287, section 4.2.10), and the merged feed's are another's.
  return { ...item, id, rights: item.rights ?? feed.rights, source: item.source ?? sourceOf(feed) };
}

function sourceOf({ title, feedUrl, homePageUrl }: Feed): Source | null {
  const url = feedUrl ?? homePageUrl;
  return title === null && url === null ? null : { title, url };
}

function mergedFields(feeds: readonly Feed[], metadata: MergeOptions, changedAt: DateTime | null): Omit<Feed, "items"> {
  const { fields, podcast, extensions, ...given } = checkFeed({ ...metadata, items: null });
  const distinct = (key: "title" | "language") => [...new Set(feeds.map((feed) => feed[key]))];
  const languages = distinct("language");
  const publishedAt = given.publishedAt && spelt(given.publishedAt);
  const updatedAt = given.updatedAt ? spelt(given.updatedAt) : changedAt;
  // Every XML format needs an address or an id, and the first site's is the nearest at hand.
  const firstHomePage = given.feedUrl === null ? feeds.find((feed) => feed.homePageUrl)?.homePageUrl : null;
  return {
    format: feeds[0]?.format ?? "rss",
    version: null,
    ...given,
    // The checker's empty lists are shared.
    authors: [...given.authors],
    contributors: [...given.contributors],
    categories: [...given.categories],
    categoryDetails: [...given.categoryDetails],
    stylesheets: [...given.stylesheets],
    links: [...given.links],
    title: given.title ?? (distinct("title").filter(Boolean).join(", ") || null),
    // Atom's ids are made from these two, so they are not encoded yet.
    feedUrl: fields.unencodedUrl("feedUrl") ?? given.feedUrl,
    homePageUrl: fields.unencodedUrl("homePageUrl") ?? firstHomePage ?? null,
    language: given.language ?? (languages.length === 1 ? (languages[0] ?? null) : null),
    published: publishedAt?.raw ?? null,
    publishedAt,
    updated: updatedAt?.raw ?? null,
    updatedAt,
    podcast: (metadata.podcast ?? null) as Feed["podcast"],
    rss: (metadata.rss ?? null) as Feed["rss"],
    extensions: { ...metadata.extensions } as Feed["extensions"],
    diagnostics: [],
  };
}

function spelt(date: DateTime): DateTime {
  return { raw: date.raw || formatRfc3339(date), unixSeconds: date.unixSeconds };
}
