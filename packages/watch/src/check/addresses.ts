import { isSecretAddress, isSecretHeader, redactUrl, withoutAddress } from "@moonfeed/fetch";
import type { Feed } from "@moonfeed/model";
import type { WatchSource } from "../config/types.ts";

/** A shorter value, such as a cookie's language, is found in items by chance. */
const TOKEN_LENGTH = 12;

/** An address that is no secret is left in, for items rightly link to places on the page that they come from. */
export function withoutSecrets(feed: Feed, { headers = {} }: WatchSource, urls: string[]): Feed {
  const secrets = Object.entries(headers)
    .flatMap(([name, value]) => (isSecretHeader(name) ? value.split(";") : []))
    .map((part) => part.trim().replace(/^(?:\w+ +|[^=]+=(?=[^=]))/, ""))
    .filter((value) => value.length >= TOKEN_LENGTH);
  // With nothing to remove there is no need to walk the items, which is most of the cost.
  const doubtful = [...new Set(urls)].filter((url) => secrets.length > 0 || redactUrl(url) !== new URL(url).href);
  return withoutAddress(feed, doubtful, { onlySecrets: true, secrets });
}

/** A fetch leaves a link such as `#post1` as it is, in case the address is a secret. Served from here, it leads nowhere. */
export function withOwnLinks(feed: Feed, address: string): Feed {
  if (!feed.items.some(({ url }) => url?.startsWith("#"))) return feed;
  const whole = (fragment: string) => (isPublic(address) ? address + fragment : null);
  return {
    ...feed,
    items: feed.items.map((item) => (item.url?.startsWith("#") ? { ...item, url: whole(item.url) } : item)),
  };
}

/** Whether an address may be shown as it is. */
export function isPublic(address: string): boolean {
  const url = new URL(address);
  return !url.username && !url.password && !isSecretAddress(url);
}
