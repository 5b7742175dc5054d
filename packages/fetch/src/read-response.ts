import { link, parseWebUrl } from "@moonfeed/core/internal";
import { type Extension, type ParsedFeed, type ParseOptions, parse } from "@moonfeed/detect";
import { FeedError, type Link } from "@moonfeed/model";
import { readLinkHeader } from "./link-header.ts";
import type { FetchedResource } from "./resource.ts";

/** A response and how to parse it. Without `extensions` it is plain data, which can be posted to another thread. */
export interface FeedResponse<Extensions extends readonly Extension[] = []>
  extends Pick<FetchedResource, "url" | "status" | "headers" | "isKnownWhole"> {
  body: Uint8Array;
  options: ParseOptions<Extensions>;
}

/** A `FeedError` as plain data, since its fields would be lost between threads. */
export type ReadFailure = Pick<FeedError, "code" | "message" | "path" | "line" | "column">;

/** What a response holds. Its messages are not redacted yet. */
export type ReadOutcome<Extensions extends readonly Extension[] = []> =
  { feed: ParsedFeed<Extensions> } | { failure: ReadFailure };

const XML_ROOT = /<((?:[\w.-]+:)?(?:rss|feed|rdf|entry))(?:\s[^<>]*)?(?<!\/)>/i;
const CUT_SHORT: ReadFailure = {
  code: "Network",
  message: "The body was cut short",
  path: null,
  line: null,
  column: null,
};

/** The step of `fetchFeed` that parses. A fault in the feed is returned, not thrown. */
export function readResponse<Extensions extends readonly Extension[] = []>(
  response: FeedResponse<Extensions>,
): ReadOutcome<Extensions> {
  const { body, url, headers, isKnownWhole, options } = response;
  const contentType = options.contentType ?? headers["content-type"];
  let feed: ParsedFeed<Extensions>;
  try {
    feed = parse(body, { ...options, fetchedFrom: url, contentType });
  } catch (error) {
    if (!(error instanceof FeedError)) throw error;
    const { code, message, path, line, column } = error;
    const mayBeCut = !isKnownWhole && (code === "InvalidXml" || code === "InvalidJson");
    return { failure: mayBeCut && lacksEnd(body) ? CUT_SHORT : { code, message, path, line, column } };
  }
  if (!isKnownWhole && feed.format !== "json" && lacksEnd(body)) return { failure: CUT_SHORT };
  if (headers.link) feed.links = withHubs(feed.links, headers.link, new URL(url));
  return { feed };
}

/** A publisher may name its hubs in the `Link` header alone (WebSub, 4). With `anchor`, a link is another page's. */
function withHubs(links: Link[], header: string, base: URL): Link[] {
  // Links do not inherit the query.
  base.search = "";
  const hubs = new Set<string>();
  for (const { href, rel = "", anchor } of readLinkHeader(header)) {
    const url = href && !anchor && rel.toLowerCase().split(/\s+/).includes("hub") && parseWebUrl(href, base);
    if (url) hubs.add(url.href);
  }
  for (const { rel, url } of links) if (rel === "hub") hubs.delete(parseWebUrl(url)?.href ?? url);
  return [...links, ...Array.from(hubs, (url) => link(url, "hub"))];
}

/** Where HTTP cannot show a cut, the document's own end must. Without its zero bytes, UTF-16 reads as ASCII too. */
function lacksEnd(body: Uint8Array): boolean {
  const text = new TextDecoder().decode(body).replaceAll("\0", "");
  if (/^\s*\{/.test(text)) return !text.trimEnd().endsWith("}");
  const root = XML_ROOT.exec(text)?.[1];
  return root !== undefined && !new RegExp(`</${root}\\s*>`, "i").test(text);
}
