import { hash } from "@moonfeed/core/internal";
import type { Feed } from "@moonfeed/model";

/** The host of a URL, or the authority of a `tag:` URI (RFC 4151). */
const AUTHORITY = /^(?:[a-z]+:\/\/|tag:)(?:[^/?#,@]*@)?(?:www\.)?([^/?#,]+)/i;

/** The fields of a feed that its items are compared by. They may be long, so each is worked out once for the feed. */
export interface Site {
  /** The host of the home page, unless the feed comes from another site. */
  host: string | null;
  /** Equal for the feeds of one site. */
  id: number;
  /** Equal for feeds of one title. */
  title: number;
  /** A hash of the feed's title and address, added to ids that clash. Subscribers store those, so it must not change. */
  suffix: string;
}

/** The site of each feed, in order. `urls` are where they were fetched from, as far as that is known. */
export function sitesOf(feeds: readonly Feed[], urls: readonly (string | null | undefined)[]): Site[] {
  const numbers = new Map<string, number>();
  const numberOf = (text: string): number => {
    if (!numbers.has(text)) numbers.set(text, numbers.size);
    return numbers.get(text) as number;
  };
  return feeds.map(({ title, homePageUrl, feedUrl }, index) => {
    // Any feed can claim any home page.
    const [home, served] = [hostOf(homePageUrl), hostOf(urls[index] ?? feedUrl)];
    const host = served === null || `.${served}`.endsWith(`.${home}`) ? home : served;
    const suffix = hash(`${title ?? ""}\0${bareUrl(feedUrl ?? "")}`);
    return {
      host,
      id: numberOf(host === null ? `\0${title}` : `${host} ${home ?? host}`),
      title: numberOf(String(title)),
      suffix,
    };
  });
}

/** The host that a link or an id names, without `www`. */
export function hostOf(address: string | null): string | null {
  return AUTHORITY.exec(address ?? "")?.[1]?.toLowerCase() ?? null;
}

/** A URL without what a site changes freely: its scheme, `www`, the case of its host and a final slash. */
function bareUrl(url: string): string {
  return url
    .replace(/^https?:\/\/(?:www\.)?([^/?#]*)/i, (_start, host: string) => host.toLowerCase())
    .replace(/\/$/, "");
}
