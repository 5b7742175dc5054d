import { parseWebUrl } from "@moonfeed/core/internal";
import type { Feed, FeedFormat } from "@moonfeed/model";
import type { Input } from "./input.ts";
import { printNotice } from "./output.ts";

/** A feed with the title and link that a format requires, taken from its site where it has none. It says what it took. */
export function withRequiredFields(feed: Feed, format: FeedFormat, input: Input): Feed {
  const alternate = feed.links.find(({ rel }) => rel === "alternate")?.url;
  const ownUrls = [feed.homePageUrl, feed.feedUrl, format === "rss" ? alternate : null];
  const hasId = feed.id !== null && (format === "atom" || parseWebUrl(feed.id) !== null);
  const needsLink = format !== "json" && !hasId && !ownUrls.some(Boolean);
  if (!needsLink && feed.title !== null) return feed;
  const site = firstWebUrl([...ownUrls, alternate, feed.id, ...itemUrls(feed)]);
  if (site === null) return feed;
  const title = feed.title ?? site.hostname.replace(/^www\./, "");
  const homePageUrl = needsLink ? `${site.origin}/` : feed.homePageUrl;
  if (feed.title === null) printNotice(`${input.name}: it has no title, so it is called ${title}`);
  if (needsLink) printNotice(`${input.name}: it has no link, so ${homePageUrl} stands in`);
  return { ...feed, title, homePageUrl };
}

/** Pages first: files are often on another host. */
function itemUrls({ items }: Feed): (string | null | undefined)[] {
  return [
    items.map(({ url }) => url),
    items.map(({ guid }) => guid),
    items.map((item) => item.attachments[0]?.url),
  ].flat();
}

function firstWebUrl(candidates: (string | null | undefined)[]): URL | null {
  for (const candidate of candidates) {
    const url = candidate ? parseWebUrl(candidate) : null;
    if (url !== null) return url;
  }
  return null;
}
