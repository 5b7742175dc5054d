import { isUuid, urnMaker } from "@moonfeed/core/internal";
import type { Feed, FeedItem } from "@moonfeed/model";

/** Schemes whose names are handed out by one authority. `post:1` looks like an IRI too, but anyone may have it. */
const GLOBAL_NAME = /^(?:tag:[^,]+,|urn:(?:uuid|moonfeed|isbn|doi):|doi:|yt:|oai:|at:\/\/)/i;
/** Many sites were set up on a developer's machine, and kept the guids that they had there. */
const PUBLIC_URL = /^[a-z]+:\/\/(?!localhost\b|127\.|10\.|192\.168\.)[^/?#.]+\.[^/?#]/i;
/** A relative address names no site, and neither does the URN that the Atom writer makes of one. */
const SITE_NAME = /^(?!urn:moonfeed:\w+:)[a-z][\w+.-]*:/i;
const ORIGIN = /^https?:\/\/[^/?#]+/i;

/** An id depends only on the item and its own feed. It is an IRI, which every format writes as it is. */
export function idMaker(feed: Feed): (item: FeedItem) => string {
  // The home page comes first, since it is what the formats and mirrors of a feed have in common.
  const site = [feed.homePageUrl, feed.feedUrl, feed.id].find((address) => SITE_NAME.test(address ?? ""));
  const toUrn = site ? urnMaker(site) : null;
  const toTitledUrn = urnMaker(feed.title);
  // The Atom writer makes such URNs too. Where it knew of no site, or of another name for it, they are made again.
  const makeshift = [null, feed.homePageUrl, feed.id]
    .map((name) => urnMaker(name)(""))
    .filter((start) => start !== toUrn?.(""));
  return ({ id: given, url }) => {
    const start = makeshift.find((one) => given.startsWith(one));
    const id = start === undefined ? given : unescaped(given.slice(start.length));
    if (PUBLIC_URL.test(id) || GLOBAL_NAME.test(id)) return id;
    if (isUuid(id)) return `urn:uuid:${id}`;
    if (toUrn !== null) return toUrn(id);
    const origin = ORIGIN.exec(url ?? "")?.[0];
    return origin === undefined ? toTitledUrn(id) : urnMaker(origin)(id);
  };
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
