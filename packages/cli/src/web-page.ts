import { newTextDecoder } from "@moonfeed/core/internal";
import { discoverFeeds, type FeedLink, findFeedLinks, findSavedFeedLinks } from "@moonfeed/fetch/internal";
import { counted } from "./counted.ts";
import { Failure } from "./failure.ts";
import { describeFeedLink } from "./feed-link.ts";
import type { ReadFlags } from "./flags.ts";
import { type Input, readBytes, TYPED_URL } from "./input.ts";
import { printLines } from "./output.ts";

/** Prints the feeds of a web page that was given as a feed, and gives the failure that says what it is. */
export async function nameFeeds(input: Input, flags: ReadFlags): Promise<Failure> {
  const feeds = input.fetched ? await discoverFeeds(input.fetched.url, TYPED_URL) : await linksOfSaved(input, flags);
  await printLines(feeds.map(describeFeedLink));
  const found = feeds.length === 0 ? "No feed was found in it" : `It has ${counted(feeds.length, "feed")}`;
  return new Failure("UnknownFormat", `The input is an HTML page, not a feed. ${found}`);
}

async function linksOfSaved(input: Input, { baseUrl, encoding }: ReadFlags): Promise<FeedLink[]> {
  const html = newTextDecoder(encoding).decode(await readBytes(input));
  return baseUrl === undefined ? findSavedFeedLinks(html) : findFeedLinks(html, baseUrl);
}
