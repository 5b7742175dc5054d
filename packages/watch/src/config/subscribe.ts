import { parseWebUrl } from "@moonfeed/core/internal";
import {
  discoverFeeds,
  type FetchOptions,
  isPrivateHost,
  keepsCredentials,
  knownSecrets,
  withoutSecrets,
} from "@moonfeed/fetch/internal";
import type { WatchSource } from "./types.ts";
import { sourceFromUrl, type UrlSourceOptions } from "./url-source.ts";

/** A source for the feed that is at an address, or that the page there names. `null` if there is none. */
export async function discoverSource(
  address: string,
  options: UrlSourceOptions,
  fetchOptions: FetchOptions,
): Promise<WatchSource | null> {
  const [found] = await discoverFeeds(address, fetchOptions);
  if (!found) return null;
  const [typed, url] = [parseWebUrl(address) as URL, new URL(found.url)];
  const isTyped = keepsCredentials(typed, url);
  if (isTyped) Object.assign(url, { username: typed.username, password: typed.password });
  // A public page must not lead the watcher to a private address.
  return sourceFromUrl(url.href, { ...options, allowPrivate: isTyped || isPrivateHost(typed.hostname) });
}

/**
 * A stored source after it is subscribed to again, which is how to give it a new token, interval, length or selectors,
 * or to allow a private address. `null` if nothing changes.
 */
export function renewedSource(stored: WatchSource, source: WatchSource): WatchSource | null {
  const allowPrivate = source.allowPrivate || stored.allowPrivate;
  const { origin, intervalSeconds, isIntervalChosen, maxLength, isLengthChosen } = source;
  const renewed = {
    ...stored,
    ...(source.kind === "selectors" && { kind: source.kind, entry: source.entry }),
    origin,
    allowPrivate,
    ...(isIntervalChosen && { intervalSeconds, isIntervalChosen }),
    ...(isLengthChosen && { maxLength, isLengthChosen }),
  };
  const hasNewSettings = isIntervalChosen || isLengthChosen || allowPrivate !== stored.allowPrivate;
  const hasSameEntry = JSON.stringify(renewed.entry) === JSON.stringify(stored.entry);
  return hasOriginOf(stored, source) && hasSameEntry && !hasNewSettings ? null : renewed;
}

/** Whether a stored source has the address of a new one, tokens included. */
export function hasOriginOf(stored: WatchSource | undefined, source: WatchSource): boolean {
  return parseWebUrl(stored?.origin ?? "")?.href === source.origin;
}

/** An address without its known secrets, by which one feed is recognized under two tokens. */
export function withoutTokens(origin: string): string {
  const url = parseWebUrl(origin)?.href ?? origin;
  return withoutSecrets(url, knownSecrets([url]));
}
