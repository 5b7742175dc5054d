import { type AllowPrivate, fetchResource, isPrivateHost, redactUrl, type Trail } from "@moonfeed/fetch";
import { FeedError } from "@moonfeed/model";
import { decodeBuffer } from "encoding-sniffer";
import type { ScrapeOptions, ScrapeSource } from "./source.ts";

/** Browsers look through 1 KB, but start again at a `<meta charset>` that comes later. */
const SNIFFED_BYTES = 16 * 1024;

/** One step of a scrape. */
export interface Page {
  /** Where it came from, after redirects. */
  url: string;
  /** Absent if the source's script gets its pages itself. */
  text?: string;
  trail?: Trail;
  /** Where permanent redirects led. */
  move?: { url: string; allowPrivate: AllowPrivate } | undefined;
}

/** Gets the origin or, with `from`, a page that another led to. */
export async function loadPage(
  url: string,
  from: Page | null,
  source: ScrapeSource,
  options: ScrapeOptions,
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
  const fetched = await fetchResource(address, {
    ...access,
    trail: from?.trail,
    timeoutMs: options.requestTimeoutMs,
    retries: options.retries,
    signal: options.signal,
    ca: options.ca,
    fetch: options.fetch,
  }).catch((error: unknown) => {
    // The status 410 stops a source for good, and only its origin can say that.
    const isLaterPageGone = from !== null && error instanceof FeedError && error.status === 410;
    throw isLaterPageGone ? new FeedError("HttpStatus", error.message) : error;
  });
  const text = decodePage(Buffer.from(fetched.body ?? []), fetched.headers["content-type"], source.encoding);
  const { movedTo, trail } = fetched;
  return {
    url: fetched.url,
    text,
    trail,
    move: movedTo ? { url: movedTo, allowPrivate: trail.allowPrivate } : undefined,
  };
}

/** By the HTML standard's order of labels, but that a page with none is UTF-8. */
function decodePage(bytes: Buffer, contentType: string | undefined, userEncoding: string | undefined): string {
  const transportLayerEncodingLabel = contentType?.match(/;\s*charset\s*=\s*["']?([^\s"';,]+)/i)?.[1];
  return decodeBuffer(bytes, {
    userEncoding,
    transportLayerEncodingLabel,
    defaultEncoding: "utf-8",
    maxBytes: SNIFFED_BYTES,
  });
}

/** `null` for what has no host, such as a cursor. */
function isPrivateUrl(url: string): boolean | null {
  const hostname = URL.parse(url)?.hostname;
  return hostname ? isPrivateHost(hostname) : null;
}
