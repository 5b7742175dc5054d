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

/** As {@link refuseMisnamed}, for an item. Items are many, and a key that is absent is much quicker to load by name. */
export function refuseMisnamedInItem(item: Fields): void {
  const { data } = item;
  const refuse = (...keys: Misnaming) => refuseMisnamed(item, [keys]);
  if (data.link) refuse("link", "url");
  if (data.date) refuse("date", "publishedAt", "updatedAt", "published", "updated");
  if (data.pubDate) refuse("pubDate", "publishedAt", "updatedAt", "published", "updated");
  if (data.content) refuse("content", "contentHtml", "contentText", "summary", "summaryHtml");
  if (data.description) refuse("description", "summary", "summaryHtml", "contentHtml", "contentText");
  if (data.author) refuse("author", "authors");
  if (data.copyright) refuse("copyright", "rights");
  if (data.tags) refuse("tags", "categories");
  if (data.enclosure) refuse("enclosure", "attachments");
  if (data.enclosures) refuse("enclosures", "attachments");
}
