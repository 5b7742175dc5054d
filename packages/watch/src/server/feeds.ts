import { writeFeed } from "@moonfeed/detect";
import type { Feed, FeedFormat } from "@moonfeed/model";
import { writeOpml } from "@moonfeed/opml";
import type { SourceStatus, Watcher } from "../types.ts";
import type { ServedDocument } from "./documents.ts";
import { mergedFeed } from "./merged.ts";
import { FORMATS, feedPath, readingPath } from "./paths.ts";

/** A source's feed, as it is stored. */
export function sourceDocument(watcher: Watcher, { label, version }: SourceStatus, format: FeedFormat): ServedDocument {
  return feedDocument(label, format, version, () => watcher.storedFeed(label));
}

/** The feed of all these sources. */
export function mergedDocument(watcher: Watcher, statuses: SourceStatus[], format: FeedFormat): ServedDocument {
  const version = statuses.map(({ label, version }) => `${label}\n${version}`).join("\n");
  return feedDocument(null, format, version, (origin) => mergedFeed(watcher, origin));
}

/** The list of the served feeds, at this server's addresses. */
export function listDocument(statuses: SourceStatus[]): ServedDocument {
  const entries = statuses.map(({ label, title, homePageUrl }) => ({ label, title, homePageUrl }));
  return {
    path: "/feeds.opml",
    mediaType: "text/x-opml",
    version: JSON.stringify(entries),
    async write(origin) {
      const outlines = entries.map(({ label, ...entry }) => ({ ...entry, feedUrl: origin + feedPath(label, "rss") }));
      return writeOpml({ title: "MoonFeed", outlines });
    },
  };
}

function feedDocument(
  label: string | null,
  format: FeedFormat,
  version: string,
  read: (origin: string) => Promise<Feed>,
): ServedDocument {
  const path = feedPath(label, format);
  const write = async (origin: string) => {
    const feed = await read(origin);
    const homePageUrl = feed.homePageUrl ?? origin + readingPath(label);
    // The origin's self, hub and paging links would send a subscriber away from this server.
    const links = feed.links.filter(({ rel }) => !/^(?:self|hub|first|last|current|next|prev)/.test(rel));
    return writeFeed({ ...feed, homePageUrl, feedUrl: origin + path, links }, format);
  };
  return { path, mediaType: FORMATS[format].mediaType, version, write };
}
