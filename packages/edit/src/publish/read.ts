import type { LeftoverExtension, ParseOptions, Reading } from "@moonfeed/core/internal";
import { isWebUrl, stringOf } from "@moonfeed/core/internal";
import { unknownElements } from "@moonfeed/extensions/internal";
import { absoluteLinks } from "@moonfeed/html/internal";
import type { Feed, FeedItem } from "@moonfeed/model";

const HTML_KEYS = ["contentHtml", "summaryHtml"] as const;

/** Reads a feed that is to be written again, with its unknown elements. `sanitized` counts the items whose HTML changed. */
export function readForWriting(
  parse: (options: ParseOptions) => Feed,
  options: ParseOptions,
): { feed: Feed; sanitized: number } {
  const bodies = bodyWatcher();
  const feed = parse({ ...options, extensions: [unknownElements, bodies.extension] });
  if (options.html === "raw") for (const item of feed.items) keepLinkTargets(item, bodies.base());
  return { feed, sanitized: feed.items.filter((item) => bodies.changed.has(item)).length };
}

/** Notes which items' HTML is not as published, and the document's base, while the feed is read. */
function bodyWatcher() {
  const changed = new WeakSet<object>();
  let document: Reading | undefined;
  const extension: LeftoverExtension = {
    name: "bodyWatcher",
    leftovers() {
      return ({ draft, result, reading }) => {
        document = reading;
        if (!("contentHtml" in draft && "contentHtml" in result)) return;
        const read = HTML_KEYS.map((key) => result[key]);
        const published = [draft.contentHtml, draft.summary];
        if (published.some((text) => text?.type === "html" && !read.includes(stringOf(text)))) changed.add(result);
      };
    },
  };
  return { extension, changed, base: () => document?.base ?? null };
}

/** Raw HTML keeps its relative URLs, but the address that it was read from is not written. */
function keepLinkTargets(item: FeedItem, documentBase: string | null): void {
  const base = item.htmlBaseUrl ?? (isWebUrl(item.url) ? item.url : documentBase);
  item.htmlBaseUrl = null;
  for (const key of HTML_KEYS) item[key] &&= base === null ? item[key] : absoluteLinks(item[key], base);
}
