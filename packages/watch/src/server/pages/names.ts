import { createHash } from "node:crypto";
import type { FeedItem } from "@moonfeed/model";

const TITLE_LENGTH = 120;

/** The id of an item's place in the reading view. */
export function anchorOf(item: FeedItem): string {
  return `item-${createHash("sha256").update(item.id).digest("hex").slice(0, 12)}`;
}

/** What to call an item in a list, where many have no title. */
export function nameOf(item: FeedItem): string {
  return shorten(item.title ?? item.summary ?? item.contentText ?? "Untitled", TITLE_LENGTH);
}

/** A text cut to about this length. */
export function shorten(text: string, length: number): string {
  return text.length > length
    ? `${text
        .slice(0, length)
        .replace(/[\ud800-\udbff]$/, "")
        .trimEnd()}…`
    : text;
}
