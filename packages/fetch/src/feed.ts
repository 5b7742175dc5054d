import { lastChange, parseWebUrl } from "@moonfeed/core/internal";
import type { Extension, ParsedFeed, ParseOptions } from "@moonfeed/detect";
import { type DateTime, FeedError } from "@moonfeed/model";
import { httpDate } from "./freshness.ts";
import type { FetchOptions } from "./options.ts";
import { type FeedResponse, type ReadFailure, type ReadOutcome, readResponse } from "./read-response.ts";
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

/** Fetches and reads a feed. By default it refuses private addresses, as far as `addressGuard` says it can see them. */
export function fetchFeed<const Extensions extends readonly Extension[] = []>(
  url: string | URL,
  options: FetchFeedOptions<Extensions> = {},
): Promise<FetchedFeed<Extensions>> {
  return fetchAndRead(url, options, FEED_TYPES, (resource) => readFetched(resource, options, url));
}

/** `fetchFeed` with `read` in place of `readResponse`, so that another thread can parse. A 304 is not read. */
export function fetchFeedWith<const Extensions extends readonly Extension[] = []>(
  read: (response: FeedResponse<Extensions>) => ReadOutcome<Extensions> | Promise<ReadOutcome<Extensions>>,
  url: string | URL,
  options: FetchFeedOptions<Extensions> = {},
): Promise<FetchedFeed<Extensions>> {
  // These options of a fetch are not plain data.
  const { signal: _signal, fetch: _fetch, trail: _trail, headers: _headers, ...plain } = options;
  return fetchAndRead(url, options, FEED_TYPES, async (resource) => {
    const response = responseOf<Extensions>(resource, plain);
    return resultOf(resource, response && (await read(response)), url);
  });
}

/** Reads a result of `fetchResource` as `fetchFeed` does. The secrets of `requestedUrl` are kept out of messages too. */
export function readFetched<const Extensions extends readonly Extension[] = []>(
  resource: FetchedResource,
  options: ParseOptions<Extensions> = {},
  requestedUrl: string | URL = resource.url,
): FetchedFeed<Extensions> {
  const response = responseOf(resource, options);
  return resultOf(resource, response && readResponse(response), requestedUrl);
}

function responseOf<Extensions extends readonly Extension[]>(
  { body, url, status, headers, isKnownWhole }: FetchedResource,
  options: ParseOptions<Extensions>,
): FeedResponse<Extensions> | null {
  return body && { body, url, status, headers, isKnownWhole, options };
}

function resultOf<Extensions extends readonly Extension[]>(
  resource: FetchedResource,
  outcome: ReadOutcome<Extensions> | null,
  requestedUrl: string | URL,
): FetchedFeed<Extensions> {
  const { status, headers, url, movedTo, etag, lastModified, trail } = resource;
  const redact = (text: string) => trail.redact(text, url, parseWebUrl(requestedUrl) ?? requestedUrl);
  if (outcome && "failure" in outcome) throw errorOf(outcome.failure, resource, redact);
  const feed = outcome?.feed ?? null;
  for (const diagnostic of feed?.diagnostics ?? []) {
    diagnostic.message = redact(diagnostic.message);
    diagnostic.path &&= redact(diagnostic.path);
  }
  const changedAt = httpDate(lastModified) ?? (feed && lastChange(feed.items));
  const ttlMinutes = feed?.ttlMinutes ?? null;
  const freshForSeconds = resource.freshForSeconds ?? (ttlMinutes === null ? null : ttlMinutes * 60);
  return { feed, status, headers, url, movedTo, etag, lastModified, changedAt, freshForSeconds, trail };
}

function errorOf(
  { code, message, path, line, column }: ReadFailure,
  { url, status, headers }: FetchedResource,
  redact: (text: string) => string,
): FeedError {
  if (code === "Network") return new FeedError(code, `Could not fetch ${redactUrl(url)}: ${message}`);
  // A login page or a bot check often lies behind a redirect, and comes with a status that says all is well.
  const error =
    code === "UnknownFormat" || code === "EmptyInput"
      ? new FeedError(code, `${redact(message)} (HTTP ${status} from ${redactUrl(url)})`, { status, headers })
      : new FeedError(code, redact(message));
  // The message names the place already.
  return Object.assign(error, { path: path && redact(path), line, column });
}
