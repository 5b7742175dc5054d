import { checkKeyLength, dateInSeconds, groupBy, hash } from "@moonfeed/core/internal";
import type { Feed, FeedItem } from "@moonfeed/model";
import { withComparableUrls } from "../compare/comparable-urls.ts";
import { connected } from "./connected.ts";
import { idMaker } from "./ids.ts";
import { hostOf, type Site, sitesOf } from "./site.ts";

/** One feed's version of an item. */
export interface Copy {
  item: FeedItem;
  feed: Feed;
  site: Site;
  /** The id that it has among the items of other sites. */
  id: string;
  /** Its link as it is compared; empty if it has none. */
  link: string;
  /** Its title as it is compared; empty if it has none. */
  title: string;
  /** Its keys by link; none if all the feeds have one format. */
  linkKeys: string[];
}

/** One item of the merged feed, and the copies of it on the site that it is taken from. */
export interface Identity {
  id: string;
  copies: Copy[];
}

/** Sorts the items of these feeds into identities, in the order of their first copies. */
export function identify(feeds: readonly Feed[], urls: Parameters<typeof sitesOf>[1]): Identity[] {
  const isMixed = feeds.some(({ format }) => format !== feeds[0]?.format);
  const all = sitesOf(feeds, urls).flatMap((site, index) => {
    const feed = feeds[index] as Feed;
    const idOf = idMaker(feed);
    return feed.items.map(
      (item): Copy => ({
        item,
        feed,
        site,
        id: checkKeyLength("id", idOf(item)),
        link: shortened(withComparableUrls(item.url ?? "")),
        title: shortened(item.title ?? ""),
        linkKeys: [],
      }),
    );
  });
  if (isMixed) for (const copy of all) copy.linkKeys = keysByLink(copy);
  const ambiguous = sharedInOneFormat(all);
  const onEachSite = connected(all, (copy) => [
    ...keysById(copy),
    ...copy.linkKeys.filter((key) => !ambiguous.has(key)),
  ]);
  return withOwnIds(withoutRepublished(onEachSite));
}

/** A link or title may be too long for a key, so a long one is compared by its hash. */
function shortened(text: string): string {
  return text.length > 150 ? hash(text) : text;
}

/** Two feeds of one site, such as two shows, may each count from 1, so more than the id must agree. */
function keysById({ item, feed, site, id, link, title }: Copy): (string | null)[] {
  const [start, date] = [`${site.id} ${withComparableUrls(id)}\0`, dateInSeconds(item)];
  return [
    // The id is compared as written, since a parameter such as `sid=12` may be all that tells two pages apart.
    `${site.id} ${id}\0feed ${site.title}`,
    link && item.url !== feed.homePageUrl ? `${site.id} ${id}\0link ${link}` : null,
    title && date !== null ? `${start}${date} ${title}` : null,
  ];
}

/** A site's RSS and Atom often give one post different ids. */
function keysByLink(copy: Copy): string[] {
  return copy.link === "" ? [] : detailsOf(copy).map((detail) => `${copy.site.id} ${copy.link}\0${detail}`);
}

/** The keys by link that two items of one format share. Those cannot tell which item is meant. */
function sharedInOneFormat(all: Copy[]): Set<string> {
  const shared = new Set<string>();
  for (const copies of groupBy(all, ({ feed }) => feed.format).values()) {
    const ids = new Map<string, string>();
    for (const { id, linkKeys } of copies) {
      for (const key of linkKeys) {
        if ((ids.get(key) ?? id) !== id) shared.add(key);
        ids.set(key, id);
      }
    }
  }
  return shared;
}

/**
 * Drops the copies that other sites have republished. Any feed can claim any id, so the id is not enough: the original
 * must be on the site that it links to, or have the same content.
 */
function withoutRepublished(groups: Copy[][]): Copy[][] {
  const [seen, sharedIds] = [new Set<string>(), new Set<string>()];
  for (const copies of groups) {
    for (const id of new Set(copies.map(({ id }) => id))) (seen.has(id) ? sharedIds : seen).add(id);
  }
  const shared = (copies: Copy[]) => copies.filter(({ id }) => sharedIds.has(id));
  const claims = (copy: Copy) => detailsOf(copy).map((detail) => `${copy.id}\0${copy.link}\0${detail}`);
  const originals = new Set(shared(groups.flat()).filter(isOnOwnSite).flatMap(claims));
  const isRepublished = (copy: Copy) => claims(copy).some((claim) => originals.has(claim));
  const left = groups.filter((copies) => copies.some(isOnOwnSite) || !shared(copies).some(isRepublished));
  return connected(left, (copies) => shared(copies).map(contentOf)).map(
    (same) => same.find((copies) => copies.some(({ item }) => !item.source)) ?? (same[0] as Copy[]),
  );
}

function contentOf({ id, link, item }: Copy): string {
  const files = item.attachments.map(({ url }) => url);
  const content = JSON.stringify([id, link, item.title, item.contentHtml ?? item.contentText, files]);
  // A hash alone could be forged. In front, it lets long keys differ at once.
  return hash(content) + content;
}

/** Where several items have one id, it stays with the site that it names, and the others add their feed's suffix. */
function withOwnIds(groups: Copy[][]): Identity[] {
  // The least of several does not depend on the order of the feeds.
  const least = (values: string[]) => values.sort()[0] as string;
  const identities = groups.map((copies) => ({ id: least(copies.map(({ id }) => id)), copies }));
  for (const [id, sharers] of groupBy(identities, ({ id }) => id)) {
    if (sharers.length === 1) continue;
    const owners = sharers.filter(({ copies }) => copies[0]?.site.host === (hostOf(id) ?? undefined));
    const taken = new Map<string, number>();
    for (const sharer of sharers) {
      if (owners.length === 1 && owners[0] === sharer) continue;
      const suffix = least(sharer.copies.map(({ site }) => site.suffix));
      const count = (taken.get(suffix) ?? 0) + 1;
      taken.set(suffix, count);
      sharer.id += `${id.startsWith("urn:") ? ":" : "#"}${suffix}${count > 1 ? `-${count}` : ""}`;
    }
  }
  return identities;
}

function isOnOwnSite({ item, id, site }: Copy): boolean {
  return site.host !== null && hostOf(item.url ?? id) === site.host;
}

/** An item's title and date, as far as it has them. */
function detailsOf({ item, title }: Copy): string[] {
  const date = dateInSeconds(item);
  return [...(title ? [`title ${title}`] : []), ...(date === null ? [] : [`date ${date}`])];
}
