import { type Feed, type FeedFormat, type FeedItem, TextMap, TextSet } from "@moonfeed/model";
import { dateInSeconds } from "./dates.ts";
import { addTo } from "./groups.ts";
import { bareUrl, type Site, sitesOf } from "./merge-site.ts";
import { isUuid, urnMaker } from "./urn.ts";

/** One feed's version of an item. */
export interface Copy {
  item: FeedItem;
  feed: Feed;
  site: Site;
}

/** All the copies of one item, under the id that it has among the items of other sites. */
export interface Identity {
  id: string;
  copies: Copy[];
}

/** Schemes whose names are handed out by one authority. `post:1` looks like an IRI too, but anyone may have it. */
const GLOBAL_NAME = /^(?:tag:[^,]+,|urn:(?:uuid|moonfeed|isbn|doi):|doi:|yt:|oai:|at:\/\/)/i;
/** Many sites were set up on a developer's machine, and kept the guids that they had there. */
const PUBLIC_URL = /^[a-z]+:\/\/(?!localhost\b|127\.|10\.|192\.168\.)[^/?#.]+\.[^/?#]/i;
/** A relative address names no site, and neither does the URN that the Atom writer makes of one. */
const SITE_NAME = /^(?!urn:moonfeed:\w+:)[a-z][\w+.-]*:/i;
const ORIGIN = /^https?:\/\/[^/?#]+/i;

/** Sorts the items of these feeds into identities, in the order of their first copies. */
export function identify(feeds: readonly Feed[]): Identity[] {
  const byId = new TextMap<Copy[]>();
  for (const [index, site] of sitesOf(feeds).entries()) {
    const feed = feeds[index] as Feed;
    const idOf = idMaker(feed);
    for (const item of feed.items) addTo(byId, idOf(item), { item, feed, site });
  }
  const identities = Array.from(byId, ([id, copies]) => ({ id, copies }))
    .flatMap(splitSiblings)
    .flatMap(splitLinkers);
  if (feeds.every(({ format }) => format === feeds[0]?.format)) return identities;
  return joinFormats(
    joinFormats(identities, ({ title }) => title),
    dateInSeconds,
  );
}

/** An id depends only on the item and its own feed. It is an IRI, which every format writes as it is. */
function idMaker(feed: Feed): (item: FeedItem) => string {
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

/** Two feeds of one site, such as two shows, may each count from 1. Copies are one item only if more agrees. */
function splitSiblings(identity: Identity): Identity[] {
  const { id, copies } = identity;
  if (copies.length === 1 || copies.some(({ item }) => item.id === id || isUuid(item.id))) return [identity];
  const groups = connected(copies, ({ feed, item, site }) => [
    `feed ${site.title}`,
    site.self !== null && `self ${site.self}`,
    item.url !== feed.homePageUrl && item.url && `page ${bareUrl(item.url)}`,
    item.title && dateInSeconds(item) !== null && `item ${dateInSeconds(item)} ${item.title}`,
  ]);
  if (groups.length === 1) return [identity];
  return groups.map((group) => ({ id: `${id}:${groupMark(group)}`, copies: group }));
}

/** With no guid, an item's id is its link, which several sites may each write about. Those are one only if more agrees. */
function splitLinkers(identity: Identity): Identity[] {
  const { id, copies } = identity;
  const isLinker = ({ item }: Copy) => item.guid === null && item.id === item.url;
  if (copies.length === 1 || !copies.some(isLinker)) return [identity];
  const groups = connected(copies, (copy) => [
    !isLinker(copy) && "guid",
    `feed ${copy.site.name}`,
    copy.item.title && `title ${copy.item.title}`,
    dateInSeconds(copy.item) !== null && `date ${dateInSeconds(copy.item)}`,
    // A site's own page is one post in all of its feeds.
    isOwnPage(copy) && "own",
  ]);
  if (groups.length === 1) return [identity];
  const hasGuid = !copies.every(isLinker);
  return groups.map((group) => {
    const keepsId = hasGuid ? !group.every(isLinker) : group.some(isOwnPage);
    return { id: keepsId ? id : `${id}#${groupMark(group)}`, copies: group };
  });
}

function isOwnPage({ item, site }: Copy): boolean {
  return site.pageStart !== null && bareUrl(item.url ?? "").startsWith(site.pageStart);
}

/** It does not depend on the order of the feeds. */
function groupMark(group: Copy[]): string {
  return group.reduce((first, copy) => (copy.site.name < first.site.name ? copy : first)).site.mark;
}

/** Groups the values that share a key, directly or through others. */
function connected<Value>(values: Value[], keysOf: (value: Value) => (string | false | null)[]): Value[][] {
  const keys = new Map(values.map((value) => [value, keysOf(value).filter((key) => typeof key === "string")]));
  const holders = new TextMap<Value[]>();
  for (const [value, own] of keys) for (const key of own) addTo(holders, key, value);
  const groups: Value[][] = [];
  for (const first of keys.keys()) {
    const group = new Set([first]);
    for (const value of group) {
      for (const key of keys.get(value) ?? []) {
        for (const other of holders.get(key) ?? []) group.add(other);
        holders.delete(key);
      }
      keys.delete(value);
    }
    groups.push([...group]);
  }
  return groups;
}

/**
 * A site's RSS and Atom often give one post different ids. They are joined where the URL and one more thing agree,
 * unless some format has two such items, which shows that this is no identity there.
 */
function joinFormats(identities: Identity[], detailOf: (item: FeedItem) => string | number | null): Identity[] {
  const candidates = new TextMap<Identity[]>();
  for (const identity of identities) {
    const keys = identity.copies.map(({ site, item }) => {
      const detail = detailOf(item);
      return item.url && detail !== null && `${site.home}\0${bareUrl(item.url)}\0${detail}`;
    });
    for (const [key] of new TextSet(keys.map((key) => key || ""))) if (key) addTo(candidates, key, identity);
  }
  const absorbed = new Set<Identity>();
  for (const sharers of candidates.values()) {
    const [first, ...others] = sharers.filter((identity) => !absorbed.has(identity));
    if (first === undefined || others.length === 0) continue;
    const formats = [first, ...others].flatMap(formatsOf);
    if (new Set(formats).size < formats.length) continue;
    for (const other of others) {
      first.id = least([first.id, other.id]);
      first.copies = first.copies.concat(other.copies);
      absorbed.add(other);
    }
  }
  return identities.filter((identity) => !absorbed.has(identity));
}

function formatsOf({ copies }: Identity): FeedFormat[] {
  return [...new Set(copies.map(({ feed }) => feed.format))];
}

/** A choice that does not depend on the order of the feeds. */
function least(values: string[]): string {
  return values.sort()[0] as string;
}
