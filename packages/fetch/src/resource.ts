import { FeedError } from "@moonfeed/model";
import { version } from "../package.json";
import { webUrl, withoutCredentials } from "./address.ts";
import { addressGuard, attempt, type FetchPlan, type FinalResponse } from "./attempt.ts";
import { type Incoming, isSuccess, REASON_BYTES } from "./exchange.ts";
import { freshSeconds, retryAfterSeconds, shorter } from "./freshness.ts";
import {
  certificatesOf,
  type FetchOptions,
  headerValue,
  isHeaderValue,
  limitsOf,
  type PostOptions,
} from "./options.ts";
import { redactUrl } from "./redact.ts";
import { withRetries } from "./retry.ts";
import { Trail } from "./trail.ts";

/** What every fetch tells. */
export interface Fetched {
  /** 2xx, or 304 if nothing has changed. */
  status: number;
  /** The response's headers, with names in lower case. They may hold secrets. */
  headers: Record<string, string>;
  /** Where the response came from, after redirects and without credentials. Its path and query may be secrets. */
  url: string;
  /** The URL to use from now on, if every redirect was permanent. It has the credentials that went there. */
  movedTo: string | null;
  /** Exactly as received. Pass it to the next call. */
  etag: string | null;
  /** Exactly as received. Pass it to the next call. */
  lastModified: string | null;
  /** How long there is no need to ask again; `null` if nothing says. */
  freshForSeconds: number | null;
  /** Pass it as the `trail` option to follow a link that was found here. */
  trail: Trail;
}

/** A response of any type. */
export interface FetchedResource extends Fetched {
  /** Decompressed; `null` if the status is 304. */
  body: Uint8Array | null;
  /** False if HTTP could not have shown a cut, as in a body that simply ends with its connection. */
  isKnownWhole: boolean;
}

/** How to fetch a URL of any type. */
export interface FetchResourceOptions extends FetchOptions {
  /** The `Accept` header, which unlike `headers` goes to every origin. By default it prefers HTML. */
  accept?: string | undefined;
}

const ANY_TYPE = "text/html, application/xhtml+xml, */*;q=0.8";
const LOST_CREDENTIALS =
  "credentials do not follow a redirect to another origin; if you trust this one, ask it directly";
const STATUS_HINTS: Record<number, string> = {
  206: "only a part of the body",
  304: "not modified, to a request that was not conditional",
  401: "credentials are missing or wrong",
  403: "forbidden",
  404: "not found",
  410: "gone for good",
  429: "too many requests",
};

/** Fetches any URL to bytes, with the guard, limits, retries and conditional requests of `fetchFeed`. */
export function fetchResource(url: string | URL, options: FetchResourceOptions = {}): Promise<FetchedResource> {
  return fetchAndRead(url, options, headerValue("accept", options.accept ?? ANY_TYPE), (resource) => resource);
}

/** Posts a body, as JSON unless `headers` says otherwise. It is sent once: a redirect is an `HttpStatus` error. */
export async function postResource(
  url: string | URL,
  body: string | Uint8Array,
  options: PostOptions = {},
): Promise<FetchedResource> {
  const plan = planOf(url, options, { accept: "*/*", "content-type": "application/json" }, body);
  return resourceOf(await attempt(plan), plan);
}

/** Gets a URL and reads it as part of each attempt, so that a `Network` fault that only reading shows is retried too. */
export async function fetchAndRead<Result>(
  url: string | URL,
  options: FetchOptions,
  accept: string,
  read: (resource: FetchedResource) => Result | Promise<Result>,
): Promise<Result> {
  const headers: Record<string, string> = { accept };
  if (options.etag) headers["if-none-match"] = headerValue("etag", options.etag);
  if (options.lastModified) headers["if-modified-since"] = headerValue("lastModified", options.lastModified);
  const plan = planOf(url, options, headers, null);
  return withRetries(async () => read(resourceOf(await attempt(plan), plan)), plan);
}

function planOf(
  address: string | URL,
  options: FetchOptions,
  headers: FetchPlan["headers"],
  body: FetchPlan["body"],
): FetchPlan {
  const url = webUrl(address);
  const { fetch, signal } = options;
  const ca = certificatesOf(options, addressGuard);
  headers["user-agent"] = `MoonFeed/${version}`;
  return { url, headers, body, fetch, signal, ca, trail: Trail.start(url, options), ...limitsOf(options) };
}

function resourceOf(
  { response, url, trail, hasMoved, redirectFreshSeconds }: FinalResponse,
  plan: FetchPlan,
): FetchedResource {
  const { status, headers, body, isKnownWhole } = response;
  // A 304 leaves in force the validators that it does not replace (RFC 9111, 4.3.4).
  const sent = status === 304 ? { ...plan.headers, ...trail.headers() } : {};
  const { "if-none-match": etag = null, "if-modified-since": lastModified = null } = sent;
  const isUnchanged = etag !== null || lastModified !== null;
  if (!isUnchanged && (!isSuccess(status) || status === 206)) {
    const lostCredentials = "authorization" in plan.trail.headers() && !("authorization" in trail.headers());
    throw statusError(url, response, lostCredentials, plan.body !== null);
  }
  const lifetime = freshSeconds(headers);
  return {
    body: isUnchanged ? null : body,
    headers,
    isKnownWhole,
    status,
    url: withoutCredentials(url),
    movedTo: hasMoved ? trail.withCredentials(url) : null,
    etag: validator(headers.etag) ?? etag,
    lastModified: validator(headers["last-modified"]) ?? lastModified,
    freshForSeconds: lifetime === null ? null : shorter(lifetime, redirectFreshSeconds),
    trail,
  };
}

/** One with a control byte could not be sent back, and would make every later call fail. */
function validator(value: string | undefined): string | null {
  return value && isHeaderValue(value) ? value : null;
}

/** The server's own words are left out of the message: they often repeat the request. */
function statusError(
  url: URL,
  { status, headers, body }: Incoming,
  lostCredentials: boolean,
  isPost: boolean,
): FeedError {
  const hint =
    lostCredentials && (status === 401 || status === 403)
      ? LOST_CREDENTIALS
      : (STATUS_HINTS[status] ?? (status < 400 ? "a redirect that cannot be followed" : null));
  const seconds = retryAfterSeconds(headers);
  const wait = seconds === null ? "" : `, and asks for a wait of ${seconds} s`;
  const message = `${redactUrl(url)} answered with HTTP ${status}${hint ? ` (${hint})` : ""}${wait}`;
  // As part of a stream, a character that is cut in two is left out.
  const reason = isPost ? new TextDecoder().decode(body.subarray(0, REASON_BYTES), { stream: true }) : null;
  return new FeedError("HttpStatus", message, { status, retryAfterSeconds: seconds, headers, body: reason });
}
