import { type Feed, TextMap } from "@moonfeed/model";
import { hash } from "./hash.ts";

/**
 * What items are compared by in their feed's own fields. Those may be long, so each is handled once for the feed, and
 * equal texts have equal numbers.
 */
export interface Site {
  title: number;
  self: number | null;
  home: number;
  /** The title and address together. These numbers are in the order of their texts. */
  name: number;
  /** A hash of the name. */
  mark: string;
  /** What the bare URLs of its own pages start with. */
  pageStart: string | null;
}

/** The site of each feed, in order. */
export function sitesOf(feeds: readonly Feed[]): Site[] {
  const numbers = new TextMap<number>();
  const numberOf = (text: string): number => {
    if (!numbers.has(text)) numbers.set(text, numbers.size);
    return numbers.get(text) as number;
  };
  for (const name of feeds.map(feedName).sort()) numberOf(name);
  return feeds.map((feed) => ({
    title: numberOf(String(feed.title)),
    self: feed.feedUrl ? numberOf(bareUrl(feed.feedUrl)) : null,
    home: numberOf(bareUrl(feed.homePageUrl ?? "")),
    name: numberOf(feedName(feed)),
    mark: hash(feedName(feed)),
    pageStart: feed.homePageUrl === null ? null : `${bareUrl(feed.homePageUrl ?? "")}/`,
  }));
}

/** A URL without what a site changes freely: its scheme, `www`, the case of its host and a final slash. */
export function bareUrl(url: string): string {
  return url
    .replace(/^https?:\/\/(?:www\.)?([^/?#]*)/i, (_start, host: string) => host.toLowerCase())
    .replace(/\/$/, "");
}

function feedName({ title, feedUrl }: Feed): string {
  return `${title ?? ""}\0${bareUrl(feedUrl ?? "")}`;
}
