import { addNew, parseWebUrl } from "@moonfeed/core/internal";
import type { FeedFormat } from "@moonfeed/model";
import { webUrl } from "./address.ts";
import { readLinkHeader } from "./link-header.ts";
import { type Attributes, readPageTags } from "./page-tags.ts";

/** A link that may lead to a feed. Its title and format are what the page claims. */
export interface FeedLink {
  url: string;
  title: string | null;
  format: FeedFormat | null;
}

const FEED_TYPE = /^\s*(?:application|text)\/(?:x[-.])?(?:(rss|rdf|atom)(?:\+xml)?|xml|(?:feed\+)?(json))\s*(?:;|$)/i;
const FEED_PATH =
  /(?:\.(?:rss|atom|rdf)|[/._-](?:feeds?|rss2?|atom)(?:\.(?:xml|json|php)|\/)?|\/(?:index|podcast)\.xml|\/(?:feeds?|rss)\/.*\.xml|\/rss\/[\w-]+\/?|\/feeds\/posts\/default)$/i;
const FEED_QUERY = /[?&](?:feed|format|type|alt)=(?:rss|atom|feed)/i;
const FEED_HOST = /^(?:feeds?\d?|rss)\./;
const FEED_WORD = /\b(?:rss|atom|feed)\b/i;
/** A longer text is a sentence about feeds, not the label of one. */
const MAX_LABEL_LENGTH = 40;
/** No feed has a longer link, and a long base would be repeated in every URL. */
const MAX_HREF_LENGTH = 2048;

/** The feeds that a page declares, then its links that look like feeds. Nothing is fetched or verified. */
export function findFeedLinks(html: string, baseUrl: string | URL): FeedLink[] {
  return linksOf(html, baseOf(baseUrl));
}

/** As {@link findFeedLinks}, for a page whose address is not known. Relative links stay as they are written. */
export function findSavedFeedLinks(html: string): FeedLink[] {
  return linksOf(html, null);
}

function linksOf(html: string, page: URL | null): FeedLink[] {
  const { baseHref, links, anchors } = readPageTags(html);
  const base = resolve(baseHref, page) ?? page;
  const declared = links.flatMap((link) => declaredFeed(link, base));
  const likely = anchors.flatMap((anchor) => likelyFeed(anchor, base));
  const isLocal = ({ url }: FeedLink) => URL.parse(url)?.host === page?.host;
  return eachUrlOnce([...commentsLast(declared), ...commentsLast([...likely.filter(isLocal), ...likely])]);
}

/** The feeds that a `Link` header declares (RFC 8288). */
export function findHeaderLinks(header: string, baseUrl: string): FeedLink[] {
  return readLinkHeader(header).flatMap((link) => declaredFeed(link, baseOf(baseUrl)));
}

/** Where a page sends its reader by itself, as static sites do in place of a redirect. */
export function findRefresh(html: string, baseUrl: string): string | null {
  return resolve(readPageTags(html).refreshHref, baseOf(baseUrl))?.href ?? null;
}

/** Keeps the first of each URL. */
export function eachUrlOnce<Link extends { url: string }>(links: Link[]): Link[] {
  const seen = new Set<string>();
  return links.filter(({ url }) => addNew(seen, url));
}

function declaredFeed({ rel = "", type = "", href, title }: Attributes, base: URL | null): FeedLink[] {
  const rels = rel.toLowerCase().split(/\s+/);
  const url = addressOf(href, base);
  // WordPress declares its REST API as an alternate in JSON.
  if (url === null || /\/wp-json\/|rest_route=/.test(url)) return [];
  const isAlternate = rels.includes("alternate") && (type ? FEED_TYPE.test(type) : looksLikeFeed(url));
  // Hand-written pages leave out or misspell `rel`. Blogger's `service.post` has a feed's type, but is for editing.
  const isTyped = /(?:rss|atom|feed)\+/i.test(type) && /^(?:alternat\w*|rss|atom|service\.feed)?$/i.test(rel.trim());
  return isAlternate || isTyped || rels.includes("feed") ? [{ url, title: tidy(title), format: formatOf(type) }] : [];
}

function likelyFeed({ href, type = "", text, title, "aria-label": name }: Attributes, base: URL | null): FeedLink[] {
  const url = addressOf(href, base);
  const labels = [text, title, name].flatMap((label) => tidy(label) ?? []);
  const isLabelled = labels.some((label) => label.length <= MAX_LABEL_LENGTH && FEED_WORD.test(label));
  // The glyph of an icon font is no title.
  const label = labels.find((label) => /[\p{L}\d]/u.test(label)) ?? null;
  if (url === null || !(isLabelled || looksLikeFeed(url) || /rss|atom|feed/i.test(type))) return [];
  return [{ url, title: label, format: formatOf(type) }];
}

function looksLikeFeed(url: string): boolean {
  // A saved page's links may be relative. Any base will do to split one into its parts.
  const { hostname = "", pathname = "", search = "" } = URL.parse(url, "https://example.org/") ?? {};
  return FEED_PATH.test(pathname) || FEED_QUERY.test(search) || FEED_HOST.test(hostname);
}

function commentsLast(links: FeedLink[]): FeedLink[] {
  const rank = ({ url, title }: FeedLink) => Number(/\bcomments\b/i.test(`${url} ${title}`));
  return links.toSorted((a, b) => rank(a) - rank(b));
}

function formatOf(type: string): FeedFormat | null {
  const [, xml, json] = FEED_TYPE.exec(type.toLowerCase()) ?? [];
  return json ? "json" : xml === "atom" ? "atom" : xml ? "rss" : null;
}

/** Links inherit neither credentials nor a query. */
function baseOf(address: string | URL): URL {
  const { origin, pathname } = webUrl(address);
  return new URL(origin + pathname);
}

/** `null` for a link to the page itself or off the web. */
function resolve(href: string | undefined, base: URL | null): URL | null {
  const target = targetOf(href);
  return target === null ? null : parseWebUrl(target, base ?? undefined);
}

/** Where a link leads. With no base, a relative one stays relative. */
function addressOf(href: string | undefined, base: URL | null): string | null {
  const target = targetOf(href);
  const isLeftRelative = base === null && !/^[a-z][a-z\d+.-]*:/i.test(target ?? "");
  return isLeftRelative ? target : (resolve(href, base)?.href ?? null);
}

function targetOf(href: string | undefined): string | null {
  const target = href?.trim().replace(/#.*/s, "");
  return target && target.length <= MAX_HREF_LENGTH ? target : null;
}

function tidy(text: string | undefined): string | null {
  return text?.replace(/\s+/g, " ").trim() || null;
}
