import {
  type AllowPrivate,
  type FetchedResource,
  fetchResource,
  isPrivateHost,
  redactUrl,
  type Trail,
} from "@moonfeed/fetch/internal";
import { FeedError } from "@moonfeed/model";
import { decodeBuffer } from "encoding-sniffer";
import type { PagingOptions, ScrapeOptions, ScrapeSource } from "./source.ts";

/** Browsers look through 1 KB, but start again at a `<meta charset>` that comes later. */
const SNIFFED_BYTES = 16 * 1024;
const BYTE_ORDER_MARK_BYTES = 3;

/** One step of a scrape. */
export interface Page {
  /** Where it came from, after redirects. */
  url: string;
  /** Absent if the source's script gets its pages itself. */
  text?: string;
  trail?: Trail;
  /** Where permanent redirects led. */
  move?: { url: string; allowPrivate: AllowPrivate } | undefined;
  validators?: Pick<FetchedResource, "etag" | "lastModified">;
  /** The answer was 304. */
  isUnchanged?: boolean;
}

/** Gets the origin or, with `from`, a page that another led to. */
export async function loadPage(
  url: string,
  from: Page | null,
  source: ScrapeSource,
  options: PagingOptions,
): Promise<Page> {
  if (source.fetch === false) {
    if (from !== null && isPrivateUrl(from.url) === false && isPrivateUrl(url)) {
      throw new FeedError("BlockedAddress", `A public page leads on to ${redactUrl(url)}, which is private or local`);
    }
    return { url };
  }
  const { url: address, ...access } = (from === null && options.firstRequest) || {
    url,
    allowPrivate: options.allowPrivate ? ("typed" as const) : false,
    headers: source.headers,
  };
  const isJson = Boolean(source.json) && !source.extractor;
  const fetched = await fetchResource(address, {
    ...access,
    ...requestOptions(options),
    ...(from === null && options.validators),
    accept: isJson ? "application/json, */*;q=0.8" : undefined,
    trail: from?.trail,
  }).catch((error: unknown) => {
    // The status 410 stops a source for good, and only its origin can say that.
    const isLaterPageGone = from !== null && error instanceof FeedError && error.status === 410;
    throw isLaterPageGone ? new FeedError("HttpStatus", error.message) : error;
  });
  const { movedTo, trail, etag, lastModified } = fetched;
  return {
    url: fetched.url,
    // A `<meta charset>` inside JSON is only text.
    text: decodePage(fetched, source.encoding, isJson ? BYTE_ORDER_MARK_BYTES : SNIFFED_BYTES),
    trail,
    move: movedTo ? { url: movedTo, allowPrivate: trail.allowPrivate } : undefined,
    validators: { etag, lastModified },
    isUnchanged: fetched.body === null,
  };
}

/** What every request of a scrape is made with. */
export function requestOptions({ requestTimeoutMs, retries, signal, ca, fetch }: ScrapeOptions) {
  return { timeoutMs: requestTimeoutMs, retries, signal, ca, fetch };
}

/** By the HTML standard's order of labels, but that a page with none is UTF-8. */
export function decodePage(
  { body, headers }: FetchedResource,
  userEncoding?: string,
  maxBytes = SNIFFED_BYTES,
): string {
  return decodeBuffer(Buffer.from(body ?? []), {
    userEncoding,
    transportLayerEncodingLabel: headers["content-type"]?.match(/;\s*charset\s*=\s*["']?([^\s"';,]+)/i)?.[1],
    defaultEncoding: "utf-8",
    maxBytes,
  });
}

/** `null` for what has no host, such as a cursor. */
function isPrivateUrl(url: string): boolean | null {
  const hostname = URL.parse(url)?.hostname;
  return hostname ? isPrivateHost(hostname) : null;
}
