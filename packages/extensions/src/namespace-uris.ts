// Publishers use several URIs for each of these. All are read, and the first is written.

/** Dublin Core's elements. */
export const DUBLIN_CORE_URIS = ["http://purl.org/dc/elements/1.1/", "http://purl.org/dc/elements/1.0/"] as const;

/** Media RSS. */
export const MEDIA_URIS = [
  "http://search.yahoo.com/mrss/",
  "http://video.search.yahoo.com/mrss",
  "http://www.rssboard.org/media-rss",
] as const;

/** Podcasting 2.0, whose spec requires both to be taken as one. */
export const PODCASTING_URIS = [
  "https://podcastindex.org/namespace/1.0",
  "https://github.com/Podcastindex-org/podcast-namespace/blob/main/docs/1.0.md",
] as const;
