/** Subscribe links: `feed:` wraps a whole URL, or stands in place of its scheme. */
const FEED_SCHEME = /^\s*feed:(?:(?:\/\/)?(?=https?:\/\/)|(?=(\/\/)))/i;

/** An address without `feed:`. `feed://host/` has no other scheme, so it gets this one. */
export function withoutFeedScheme(address: string, protocol = "http:"): string {
  return address.replace(FEED_SCHEME, (_scheme, slashes?: string) => (slashes ? protocol : ""));
}

/** Parses an http or https URL, or the one that a `feed:` address stands for; `null` for anything else. */
export function parseWebUrl(text: string | URL, base?: URL): URL | null {
  const url = URL.parse(withoutFeedScheme(String(text), base?.protocol), base);
  return url?.protocol === "http:" || url?.protocol === "https:" ? url : null;
}

/** Whether a URL is an absolute http or https one. */
export function isWebUrl(url: string | null): url is string {
  return url !== null && /^https?:\/\/\S/i.test(url);
}

/** A query's names and values as written. A parameter with no value is itself the value. */
export function queryOf({ search }: Pick<URL, "search">): { name: string; value: string }[] {
  const parameters = search.matchAll(/[?&](?:([^&=]*)=(?!=*(?:&|$)))?([^&]+)/g);
  return Array.from(parameters, ([, name = "", value = ""]) => ({ name, value }));
}

/** Decodes escapes, even among some that are broken. */
export function percentDecode(text: string): string {
  return new URLSearchParams(`=${text.replace(/[+&]/g, encodeURIComponent)}`).get("") ?? text;
}
