import { tryParseDateTime } from "@moonfeed/datetime";
import type { DateTime } from "@moonfeed/model";

type Headers = Readonly<Record<string, string>>;

/** What a larger number of seconds counts as (RFC 9111, 1.2.2). */
const MAX_SECONDS = 2 ** 31;
const DIRECTIVE = /([\w-]+)(?:\s*=\s*(?:"([^"]*)"|([^\s,;]*)))?/g;

/** An HTTP date; `null` if it is absent or unreadable. */
export function httpDate(text: string | null | undefined): DateTime | null {
  // A bare number, such as `Expires: 0`, is no date here.
  const date = text && /[a-z]/i.test(text) ? tryParseDateTime(text) : null;
  return date && "raw" in date ? date : null;
}

/** How much longer a response is fresh to a private cache (RFC 9111, 4.2); `null` if it does not say. */
export function freshSeconds(headers: Headers): number | null {
  const lifetime = lifetimeOf(headers);
  return lifetime === null ? null : Math.max(0, lifetime - ageOf(headers));
}

/** The shorter of two lifetimes, either of which may be unknown. */
export function shorter(a: number | null, b: number | null): number | null {
  return a === null || b === null ? (a ?? b) : Math.min(a, b);
}

/** `Retry-After` in seconds, from either of its forms (RFC 9110, 10.2.3). */
export function retryAfterSeconds(headers: Headers): number | null {
  const value = headers["retry-after"];
  // Rate limiters send fractions, and a standard `fetch` joins a repeated header.
  const number = value?.match(/^\d+(?:\.\d+)?(?=$|,)/)?.[0];
  return number ? Math.min(Math.ceil(Number(number)), MAX_SECONDS) : secondsUntil(value, headers);
}

/** A cache may pass on an old response with its first `Date` and no `Age` (RFC 9111, 4.2.3). */
function ageOf(headers: Headers): number {
  const date = httpDate(headers.date);
  return Math.max(seconds(headers.age?.split(",")[0]) ?? 0, date ? nowSeconds() - date.unixSeconds : 0);
}

function nowSeconds(): number {
  return Math.floor(Date.now() / 1000);
}

function lifetimeOf(headers: Headers): number | null {
  let maxAge: number | null = null;
  for (const [, name, quoted, bare] of headers["cache-control"]?.toLowerCase().matchAll(DIRECTIVE) ?? []) {
    const value = quoted ?? bare;
    // With a value, `no-cache` is about the headers that it names.
    if (name === "no-store" || (name === "no-cache" && value === undefined)) return 0;
    if (name === "max-age") maxAge ??= seconds(value) ?? 0;
  }
  return maxAge ?? (headers.expires === undefined ? null : (secondsUntil(headers.expires, headers) ?? 0));
}

/** Counts from the server's own `Date`, so that neither clock need be right. */
function secondsUntil(text: string | undefined, headers: Headers): number | null {
  const then = httpDate(text);
  return then && Math.max(0, then.unixSeconds - (httpDate(headers.date)?.unixSeconds ?? nowSeconds()));
}

function seconds(text: string | undefined): number | null {
  return text !== undefined && /^\d+$/.test(text) ? Math.min(Number(text), MAX_SECONDS) : null;
}
