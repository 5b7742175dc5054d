import type { LeftoverExtension, Reading } from "@moonfeed/core/internal";
import { unknownElements } from "@moonfeed/detect";
import { absoluteLinks } from "@moonfeed/html/internal";
import type { DiagnosticCode, Feed, FeedItem } from "@moonfeed/model";
import { counted } from "./counted.ts";
import { type ReadFlags, toParseOptions } from "./flags.ts";
import { type Input, parserOf } from "./input.ts";
import { printNotice } from "./output.ts";
import { noteRepairs } from "./read-feed.ts";

/** Warnings about a value that the reader left out or changed. */
const CHANGES: DiagnosticCode[] = ["UnsafeUrl", "UnreadableValue", "UnreadableDate", "DuplicateId"];
const HTML_KEYS = ["contentHtml", "summaryHtml"] as const;

/** Reads a feed that is to be written again: with its unknown elements, and telling of changes. */
export async function readToPublish(input: Input, flags: ReadFlags): Promise<Feed> {
  const parse = await parserOf(input);
  const bodies = bodyWatcher();
  const feed: Feed = parse({ ...toParseOptions(flags), extensions: [unknownElements, bodies.extension] });
  noteRepairs(input, feed.diagnostics, flags);
  const changes = feed.diagnostics.filter(({ code }) => CHANGES.includes(code));
  if (changes[0]) {
    const count = counted(changes.length, "value");
    printNotice(`${input.name}: left out or changed ${count} (see "moonfeed validate"), first: ${changes[0].message}`);
  }
  if (flags.rawHtml) for (const item of feed.items) keepLinkTargets(item, bodies.base());
  const { length: sanitized } = feed.items.filter((item) => bodies.changed.has(item));
  if (sanitized > 0) {
    printNotice(`${input.name}: sanitized the HTML of ${sanitized} of the items (--raw-html keeps it as published)`);
  }
  return feed;
}

/** Notes which items' HTML is not as published, and the document's base, while the feed is read. */
function bodyWatcher() {
  const changed = new WeakSet<object>();
  let document: Reading | undefined;
  const extension: LeftoverExtension = {
    name: "bodyWatcher",
    leftovers(_builtIn, reading) {
      document = reading;
      return ({ draft, result }) => {
        if (!("contentHtml" in draft && "contentHtml" in result)) return;
        const read = HTML_KEYS.map((key) => result[key]);
        const published = [draft.contentHtml, draft.summary];
        if (published.some((text) => text?.type === "html" && !read.includes(text.value))) changed.add(result);
      };
    },
  };
  return { extension, changed, base: () => document?.base ?? null };
}

/** Raw HTML keeps its relative URLs, but the address that it was read from is not written. */
function keepLinkTargets(item: FeedItem, documentBase: string | null): void {
  const base = item.htmlBaseUrl ?? (/^https?:/i.test(item.url ?? "") ? item.url : documentBase);
  item.htmlBaseUrl = null;
  for (const key of HTML_KEYS) item[key] &&= base === null ? item[key] : absoluteLinks(item[key], base);
}
