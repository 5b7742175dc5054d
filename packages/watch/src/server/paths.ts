import type { FeedFormat } from "@moonfeed/model";

/** The formats that are served, by their file extension. */
export const FORMATS: Record<FeedFormat, { name: string; mediaType: string }> = {
  rss: { name: "RSS", mediaType: "application/rss+xml" },
  atom: { name: "Atom", mediaType: "application/atom+xml" },
  json: { name: "JSON", mediaType: "application/feed+json" },
};

/** Where a source's feed is served; for `null`, the merged feed. */
export function feedPath(label: string | null, format: string): string {
  return label === null ? `/all.${format}` : `/feeds/${encodeURIComponent(label)}.${format}`;
}

/** Where a source is read; for `null`, all of them. */
export function readingPath(label: string | null): string {
  return label === null ? "/read" : `/read/${encodeURIComponent(label)}`;
}

/** The parts of `news.rss`, or `null` if it does not end in a format. A label may have dots of its own. */
export function splitFileName(name: string): { label: string; format: FeedFormat } | null {
  const dot = name.lastIndexOf(".");
  const format = name.slice(dot + 1);
  return dot > 0 && Object.hasOwn(FORMATS, format) ? { label: name.slice(0, dot), format: format as FeedFormat } : null;
}
