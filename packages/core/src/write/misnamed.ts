import type { Fields } from "./fields.ts";

/** A key as a format or another library spells it, the model's key for it, and others that make it needless. */
export type Misnaming = readonly [foreign: string, own: string, ...others: string[]];

/** For a feed. */
export const FEED_MISNAMINGS: readonly Misnaming[] = [
  ["entries", "items"],
  ["link", "homePageUrl"],
  ["author", "authors"],
  ["copyright", "rights"],
  ["tags", "categories"],
  ["ttl", "ttlMinutes"],
  ["favicon", "icon"],
];

/** For an item. */
export const ITEM_MISNAMINGS: readonly Misnaming[] = [
  ["link", "url"],
  ["date", "publishedAt", "updatedAt", "published", "updated"],
  ["pubDate", "publishedAt", "updatedAt", "published", "updated"],
  ["content", "contentHtml", "contentText", "summary", "summaryHtml"],
  ["description", "summary", "summaryHtml", "contentHtml", "contentText"],
  ["author", "authors"],
  ["copyright", "rights"],
  ["tags", "categories"],
  ["enclosure", "attachments"],
  ["enclosures", "attachments"],
];

/** Refuses a key such as `link` where `url` is meant. Unknown keys are ignored, so its value would be lost in silence. */
export function refuseMisnamed(fields: Fields, misnamings: readonly Misnaming[]): void {
  const { data } = fields;
  for (const keys of misnamings) {
    const value = data[keys[0]];
    if (
      value &&
      !(Array.isArray(value) && value.length === 0) &&
      keys.slice(1).every((key) => data[key] === undefined)
    ) {
      fields.missing(keys[1], `"${keys[0]}" is not written. Rename it, or set "${keys[1]}" to null`);
    }
  }
}
