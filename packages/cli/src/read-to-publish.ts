import { unknownElements } from "@moonfeed/detect";
import { sanitizeHtml } from "@moonfeed/html";
import type { DiagnosticCode, Feed } from "@moonfeed/model";
import { counted } from "./counted.ts";
import { type ReadFlags, toParseOptions } from "./flags.ts";
import { type Input, parserOf } from "./input.ts";
import { printNotice } from "./output.ts";
import { noteRepairs } from "./read-feed.ts";

/** Warnings about a value that the reader left out or changed. */
const CHANGES: DiagnosticCode[] = ["UnsafeUrl", "UnreadableValue", "UnreadableDate", "DuplicateId"];
const HTML_KEYS = ["contentHtml", "summaryHtml"] as const;
const RELATIVE_URL = /\b(?:href|src|srcset|poster|cite)\s*=(?!\s*["']?[a-z]+:)/i;

/** Reads a feed that is to be written again: with its unknown elements, and telling of changes. */
export async function readToPublish(input: Input, flags: ReadFlags): Promise<Feed> {
  const parse = await parserOf(input);
  const options = toParseOptions(flags);
  const feed = parse({ ...options, extensions: [unknownElements] });
  noteRepairs(input, feed.diagnostics, flags);
  const changes = feed.diagnostics.filter(({ code }) => CHANGES.includes(code));
  if (changes[0]) {
    const count = counted(changes.length, "value");
    printNotice(`${input.name}: left out or changed ${count} (see "moonfeed validate"), first: ${changes[0].message}`);
  }
  const rebased = flags.rawHtml ? keepLinkTargets(feed, () => parse({ ...options, html: "safe" })) : 0;
  if (rebased > 0) {
    printNotice(`${input.name}: sanitized the HTML of ${rebased} of the items, to make their relative URLs absolute`);
  }
  const sanitized = flags.rawHtml ? 0 : countChanged(feed, parse({ ...options, html: "raw" }));
  if (sanitized > 0) {
    printNotice(`${input.name}: sanitized the HTML of ${sanitized} of the items (--raw-html keeps it as published)`);
  }
  return feed;
}

function countChanged(safe: Feed, raw: Feed): number {
  return safe.items.filter((item, index) => HTML_KEYS.some((key) => item[key] !== raw.items[index]?.[key])).length;
}

/**
 * Raw HTML keeps its relative URLs, but `xml:base` and the feed's address are not written. Where the item's URL is not
 * the same base, the sanitized HTML is taken, whose URLs are absolute. Returns how many items that changed.
 */
function keepLinkTargets(feed: Feed, readSafe: () => Feed): number {
  let safe: Feed | undefined;
  const changed = new Set<number>();
  for (const [index, item] of feed.items.entries()) {
    for (const key of HTML_KEYS) {
      const html = item[key];
      if (html === null || !RELATIVE_URL.test(html)) continue;
      safe ??= readSafe();
      const resolved = safe.items[index]?.[key];
      if (!resolved || resolved === sanitizeHtml(html, item.url === null ? {} : { baseUrl: item.url })) continue;
      item[key] = resolved;
      changed.add(index);
    }
  }
  return changed.size;
}
