import { parseWebUrl } from "@moonfeed/core/internal";
import type { Feed, FeedFormat } from "@moonfeed/model";

/** A feed made ready for another format or address, with the title and link that the format requires. */
export function convertedFeed(feed: Feed, format: FeedFormat, feedUrl: string | undefined): Feed {
  // A self link names its format, so the old one gives way to one that the writer makes.
  const links = feed.links.filter(({ rel }) => rel !== "self" || (feed.format === format && !feedUrl));
  return withRequiredFields({ ...feed, feedUrl: feedUrl ?? feed.feedUrl, links }, format);
}

/** A missing title or link is taken from the feed's site. */
function withRequiredFields(feed: Feed, format: FeedFormat): Feed {
  const alternate = feed.links.find(({ rel }) => rel === "alternate")?.url;
  const ownUrls = [feed.homePageUrl, feed.feedUrl, format === "rss" ? alternate : null];
  const hasId = feed.id !== null && (format === "atom" || parseWebUrl(feed.id) !== null);
  const needsLink = format !== "json" && !hasId && !ownUrls.some(Boolean);
  if (!needsLink && feed.title !== null) return feed;
  const site = firstWebUrl([...ownUrls, alternate, feed.id, ...itemUrls(feed)]);
  if (site === null) return feed;
  const title = feed.title ?? site.hostname.replace(/^www\./, "");
  const homePageUrl = needsLink ? `${site.origin}/` : feed.homePageUrl;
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
