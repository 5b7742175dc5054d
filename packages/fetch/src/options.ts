import { checkCount, refuseOption } from "@moonfeed/core/internal";
import type { AddressGuard } from "./exchange.ts";
import type { Trail } from "./trail.ts";

/** `"typed"` is for a URL that the user gave: it may be private, but a public host cannot lead on to a private one. */
export type AllowPrivate = boolean | "typed";

/** The part of the standard `fetch` that is used. */
export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** How to fetch a URL. */
export interface FetchOptions {
  /** The `etag` of the last result. If nothing has changed, the status is 304. */
  etag?: string | null | undefined;
  /** The `lastModified` of the last result. */
  lastModified?: string | null | undefined;
  /** Sent to the URL's own origin only. They replace default headers of the same name. */
  headers?: Readonly<Record<string, string>> | Iterable<readonly [string, string]> | undefined;
  /** Cancels the call, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** The time for one attempt, with its redirects and its whole body. Default 20,000. */
  timeoutMs?: number | undefined;
  /** The most bytes in a body, after decompression. Default 64 MiB. */
  maxBytes?: number | undefined;
  /** Further attempts after a network fault, a timeout, 429 or 5xx. Default 2. */
  retries?: number | undefined;
  /** Default 10. */
  maxRedirects?: number | undefined;
  /** Whether loopback, private and link-local addresses may be fetched. Default `false`. */
  allowPrivate?: AllowPrivate | undefined;
  /** The `trail` of the result in which the URL was found. It stands in for `allowPrivate` and `headers`. */
  trail?: Trail | undefined;
  /** The certificates to trust, in PEM, in place of the default ones. On Node only, and not with `fetch`. */
  ca?: string | Uint8Array | readonly (string | Uint8Array)[] | undefined;
  /** Makes the requests, in place of Node's client. The address guard then sees URLs only, not what names resolve to. */
  fetch?: Fetch | undefined;
}

/** How to post to a URL. */
export type PostOptions = Omit<FetchOptions, "etag" | "lastModified" | "retries" | "maxRedirects">;

/** The numbers in {@link FetchOptions}. */
export type FetchLimits = Record<"timeoutMs" | "maxBytes" | "retries" | "maxRedirects", number>;

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_VALUE = /^[\t\x20-\x7e\x80-\xff]*$/;
/** These describe the connection or the framing, which are not the caller's to set. */
const RESERVED_HEADER = /^(?:connection|content-length|expect|keep-alive|transfer-encoding|upgrade)$/i;

/** Checks the numbers and fills in the defaults. */
export function limitsOf(options: FetchOptions): FetchLimits {
  const { timeoutMs = 20_000 } = options;
  if (typeof timeoutMs !== "number" || !(timeoutMs > 0)) refuseOption("timeoutMs", "a number above 0");
  return {
    // A timer fires at once if its delay does not fit 32 bits.
    timeoutMs: Math.min(timeoutMs, 2 ** 31 - 1),
    maxBytes: checkCount("maxBytes", options.maxBytes ?? 64 * 1024 * 1024),
    retries: checkCount("retries", options.retries ?? 2),
    maxRedirects: checkCount("maxRedirects", options.maxRedirects ?? 10),
  };
}

/** The caller's headers, checked and with names in lower case. */
export function headersOf({ headers }: FetchOptions): Record<string, string> {
  const checked: Record<string, string> = {};
  if (!headers) return checked;
  if (typeof headers !== "object") refuseOption("headers", "an object of names and values");
  for (const [name, value] of Symbol.iterator in headers ? headers : Object.entries(headers)) {
    if (!HEADER_NAME.test(name)) refuseOption("headers", "named with letters, digits and hyphens");
    if (RESERVED_HEADER.test(name)) refuseOption("headers", `without ${name}, which is set for you`);
    checked[name.toLowerCase()] = headerValue(`headers.${name}`, value);
  }
  return checked;
}

/** The `ca` option as one text. Node would take a file's name, or anything else, for an empty list. */
export function certificatesOf({ ca, fetch }: FetchOptions, guard: AddressGuard): string | undefined {
  if (ca === undefined) return undefined;
  if (fetch || guard !== "connection")
    refuseOption("ca", "left out unless Node makes the requests, with no fetch option");
  const texts = [ca].flat().map((one) => (ArrayBuffer.isView(one) ? new TextDecoder().decode(one) : String(one)));
  const isPem = texts.length > 0 && texts.every((text) => /-----BEGIN [\w ]*CERTIFICATE-----/.test(text));
  return isPem ? texts.join("\n") : refuseOption("ca", "the content of one or more PEM certificates");
}

/** Whether a text can be sent in a header. */
export function isHeaderValue(value: unknown): value is string {
  return typeof value === "string" && HEADER_VALUE.test(value);
}

/** Checks a value that is sent in a header. The message leaves it out, since it may be a secret. */
export function headerValue(name: string, value: string): string {
  return isHeaderValue(value) ? value : refuseOption(name, "one line of Latin-1 text");
}
