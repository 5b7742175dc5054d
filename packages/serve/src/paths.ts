import type { FeedFormat } from "@moonfeed/model";

/** The formats that are served, by their file extension. */
export const FORMATS: Record<FeedFormat, { name: string; mediaType: string }> = {
  rss: { name: "RSS", mediaType: "application/rss+xml" },
  atom: { name: "Atom", mediaType: "application/atom+xml" },
  json: { name: "JSON", mediaType: "application/feed+json" },
};

/** Where a browser posts to end its access. */
export const SIGN_OUT_PATH = "/sign-out";

/** Which items a list or feed has: those of one source or of all, and of these, those that a search finds. */
export interface Selection {
  label?: string | undefined;
  query?: string | undefined;
}

/** Where some items are served as a feed. */
export function feedPath({ label, query }: Selection, format: string): string {
  if (query !== undefined) return withQuery(`/search.${format}`, { q: query, source: label });
  return label === undefined ? `/all.${format}` : `/feeds/${encodeURIComponent(label)}.${format}`;
}

/** Where some items are listed. */
export function readingPath({ label, query }: Selection, page: { before?: string; after?: string } = {}): string {
  return withQuery(label === undefined ? "/read" : `/read/${encodeURIComponent(label)}`, { q: query, ...page });
}

/** Where an item is read. */
export function itemPath(label: string, place: number): string {
  return `/items/${encodeURIComponent(label)}/${place}`;
}

/** A path with those of these parameters that have a value. */
export function withQuery(path: string, parameters: Record<string, string | undefined>): string {
  const given = Object.entries(parameters).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return given.length === 0 ? path : `${path}?${new URLSearchParams(given)}`;
}

/** The parts of `news.rss`, or `null` if it does not end in a format. A label may have dots of its own. */
export function splitFileName(name: string): { label: string; format: FeedFormat } | null {
  const dot = name.lastIndexOf(".");
  const format = name.slice(dot + 1);
  return dot > 0 && Object.hasOwn(FORMATS, format) ? { label: name.slice(0, dot), format: format as FeedFormat } : null;
}
