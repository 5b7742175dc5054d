import { type ErrorCode, FeedError } from "@moonfeed/model";
import { excerpt } from "@moonfeed/xmlmini/internal";
import { quote } from "./quote.ts";

/** The tags of a server's warnings, which often stand before a feed, and of a page that was wrapped around one. */
const JUNK_TAG =
  /^(html|head|body|a|b|br|center|code|div|em|font|h\d|hr|i|p|pre|script|small|span|strong|style|t[dhr]|table)$/;

const DOCUMENTS: [RegExp, string][] = [
  [/^<(meta|title|link)\b/i, "an HTML page"],
  [/^<opml\b/i, "an OPML list of feeds"],
  [/^<(urlset|sitemapindex)\b/i, "a sitemap"],
  [/^<(\w+:)?(rss|rdf)\b/i, "an RSS feed, which parse and parseRss read"],
  [/^<(\w+:)?(feed|entry)\b/i, "an Atom feed, which parse and parseAtom read"],
  [/^\[\s*([[{"\d\]]|$)/, "a JSON array"],
  [/^&lt;/, "markup that has been escaped"],
  [/^\ufffd\x08/, "gzip data, which must be decompressed first"],
  [/^%PDF/, "a PDF file"],
  [/^PK\x03/, "a ZIP archive"],
  [/[\0-\x08\ufffd]/, "binary data, or text in another encoding"],
];

/** Whether a tag that is no feed's root may be junk, with the feed still to come. */
export function mayPrecedeFeed(localName: string): boolean {
  return JUNK_TAG.test(localName);
}

/** The error for a document that starts like this and is no feed that the reader knows. */
export function notAFeed(start: string, code: ErrorCode = "UnknownFormat"): FeedError {
  const what = describeDocument(start);
  return new FeedError(code, `The input is ${what}${what.includes(" feed, ") ? "" : ", not a feed"}`);
}

/** What a document that starts like this is, such as "an HTML page". */
export function describeDocument(start: string): string {
  const tag = /^<([^\s<>/]+)/.exec(start)?.[1];
  const fallback = !tag
    ? `text that starts with ${quote(start)}`
    : mayPrecedeFeed(tag.toLowerCase())
      ? "an HTML page"
      : `XML with the root element <${excerpt(tag)}>`;
  return DOCUMENTS.find(([pattern]) => pattern.test(start))?.[1] ?? fallback;
}
