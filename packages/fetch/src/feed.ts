import { lastChange } from "@moonfeed/core";
import { type Extension, type ParsedFeed, type ParseOptions, parse } from "@moonfeed/detect";
import { type DateTime, FeedError } from "@moonfeed/model";
import { httpDate } from "./freshness.ts";
import { mapStrings } from "./map-strings.ts";
import type { FetchOptions } from "./options.ts";
import { redactUrl } from "./redact.ts";
import { type Fetched, type FetchedResource, fetchAndRead } from "./resource.ts";

/** How to fetch a feed, and how to read it. */
export type FetchFeedOptions<Extensions extends readonly Extension[] = readonly Extension[]> = FetchOptions &
  ParseOptions<Extensions>;

/** A feed, and what the next poll needs. */
export interface FetchedFeed<Extensions extends readonly Extension[] = []> extends Fetched {
  /** `null` if the status is 304. */
  feed: ParsedFeed<Extensions> | null;
  /** `Last-Modified`, else the latest date at which an item was published or updated. */
  changedAt: DateTime | null;
}

/** The `Accept` header for a feed. Many are served under a wrong type, so any is taken. */
export const FEED_TYPES =
  "application/atom+xml, application/rss+xml, application/feed+json, application/rdf+xml;q=0.9, application/xml;q=0.8, text/xml;q=0.8, application/json;q=0.7, */*;q=0.1";

/** The base's query, in place of the real one. Only a reference to the document itself, such as `#top`, inherits it. */
const SELF_MARK = "?moonfeed-self";
const XML_ROOT = /<((?:[\w.-]+:)?(?:rss|feed|rdf|entry))(?:\s[^<>]*)?(?<!\/)>/i;

/** Fetches and reads a feed. By default it refuses private addresses, as far as `addressGuard` says it can see them. */
export function fetchFeed<const Extensions extends readonly Extension[] = []>(
  url: string | URL,
  options: FetchFeedOptions<Extensions> = {},
): Promise<FetchedFeed<Extensions>> {
  return fetchAndRead(url, options, FEED_TYPES, (resource) => readFetched(resource, options, url));
}

/** Reads a result of `fetchResource` as `fetchFeed` does. The secrets of `requestedUrl` are kept out of messages too. */
export function readFetched<const Extensions extends readonly Extension[] = []>(
  resource: FetchedResource,
  options: ParseOptions<Extensions> = {},
  requestedUrl: string | URL = resource.url,
): FetchedFeed<Extensions> {
  const { body, status, url, movedTo, etag, lastModified, trail } = resource;
  const feed = body && readBody(body, resource, options, (text) => trail.redact(text, url, requestedUrl));
  const changedAt = httpDate(lastModified) ?? (feed && lastChange(feed.items));
  const ttlMinutes = feed?.ttlMinutes ?? null;
  const freshForSeconds = resource.freshForSeconds ?? (ttlMinutes === null ? null : ttlMinutes * 60);
  return { feed, status, url, movedTo, etag, lastModified, changedAt, freshForSeconds, trail };
}

function readBody<Extensions extends readonly Extension[]>(
  body: Uint8Array,
  { url, headers, isKnownWhole }: FetchedResource,
  options: ParseOptions<Extensions>,
  redact: (text: string) => string,
): ParsedFeed<Extensions> {
  const base = url.replace(/\?.*/, "") + SELF_MARK;
  const contentType = options.contentType ?? headers["content-type"];
  let feed: ParsedFeed<Extensions>;
  try {
    feed = parse(body, { ...options, baseUrl: options.baseUrl || base, contentType });
  } catch (error) {
    if (!(error instanceof FeedError)) throw error;
    const mayBeCut = !isKnownWhole && (error.code === "InvalidXml" || error.code === "InvalidJson");
    throw mayBeCut && lacksEnd(body) ? cutShort(url) : redactError(error, redact);
  }
  if (!isKnownWhole && feed.format !== "json" && lacksEnd(body)) throw cutShort(url);
  for (const diagnostic of feed.diagnostics) {
    diagnostic.message = redact(diagnostic.message);
    diagnostic.path &&= redact(diagnostic.path);
  }
  const baseInHtml = base.replaceAll("&", "&amp;");
  return mapStrings(feed, (text) =>
    text.length >= base.length && text.includes(SELF_MARK)
      ? text.replaceAll(base, "").replaceAll(baseInHtml, "") || null
      : text,
  );
}

/** Where HTTP cannot show a cut, the document's own end must. Without its zero bytes, UTF-16 reads as ASCII too. */
function lacksEnd(body: Uint8Array): boolean {
  const text = new TextDecoder().decode(body).replaceAll("\0", "");
  if (/^\s*\{/.test(text)) return !text.trimEnd().endsWith("}");
  const root = XML_ROOT.exec(text)?.[1];
  return root !== undefined && !new RegExp(`</${root}\\s*>`, "i").test(text);
}

function cutShort(url: string): FeedError {
  return new FeedError("Network", `Could not fetch ${redactUrl(url)}: The body was cut short`);
}

/** A new error, since the stack and the cause of the old one repeat its message. */
function redactError({ code, message, path, line, column }: FeedError, redact: (text: string) => string): FeedError {
  return Object.assign(new FeedError(code, redact(message)), { path: path && redact(path), line, column });
}
