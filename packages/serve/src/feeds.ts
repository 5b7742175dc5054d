import { writeFeed } from "@moonfeed/detect";
import type { Feed, FeedFormat } from "@moonfeed/model";
import { writeOpml } from "@moonfeed/opml";
import type { SourceSummary } from "@moonfeed/watch/internal";
import type { Catalog } from "./catalog.ts";
import type { Directory } from "./directory.ts";
import type { ServedDocument } from "./documents.ts";
import { FORMATS, feedPath, readingPath, type Selection } from "./paths.ts";

/** A source's feed, as it is stored. */
export function sourceDocument(
  catalog: Catalog,
  { label, version }: SourceSummary,
  format: FeedFormat,
): ServedDocument {
  return feedDocument({ label }, format, version, () => catalog.feed(label));
}

/** The feed of all sources. */
export function mergedDocument(catalog: Catalog, version: string, format: FeedFormat): ServedDocument {
  return feedDocument({}, format, version, (origin) => catalog.merged(version, origin));
}

/** The feed of a search. */
export function searchDocument(
  catalog: Catalog,
  search: Selection,
  version: string,
  format: FeedFormat,
): ServedDocument {
  return feedDocument(search, format, version, (origin) => catalog.found(search, origin));
}

/** The list of the served feeds, at this server's addresses. */
export function listDocument({ sources }: Directory): ServedDocument {
  const entries = sources.map(({ label, title, homePageUrl, folders }) => ({ label, title, homePageUrl, folders }));
  return {
    path: "/feeds.opml",
    mediaType: "text/x-opml",
    version: JSON.stringify(entries),
    async write(origin) {
      const outlines = entries.map(({ label, ...entry }) => ({
        ...entry,
        feedUrl: origin + feedPath({ label }, "rss"),
      }));
      return writeOpml({ title: "MoonFeed", outlines });
    },
  };
}

function feedDocument(
  selection: Selection,
  format: FeedFormat,
  version: string,
  read: (origin: string) => Promise<Feed>,
): ServedDocument {
  const path = feedPath(selection, format);
  const write = async (origin: string) => {
    const feed = await read(origin);
    const homePageUrl = feed.homePageUrl ?? origin + readingPath(selection);
    // The origin's self, hub and paging links would send a subscriber away from this server.
    const links = feed.links.filter(({ rel }) => !/^(?:self|hub|first|last|current|next|prev)/.test(rel));
    // So would a podcast's new address.
    const podcast = feed.podcast && { ...feed.podcast, newFeedUrl: null };
    // A browser loads XSL only from the feed's own site, and shows nothing if that fails.
    return writeFeed({ ...feed, homePageUrl, feedUrl: origin + path, links, podcast, stylesheets: [] }, format);
  };
  return { path, mediaType: FORMATS[format].mediaType, version, write };
}
