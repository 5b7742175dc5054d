import type { FeedItem } from "@moonfeed/model";
import type { FieldCounts } from "@moonfeed/scrape/internal";
import { counted } from "../counted.ts";

const SUMMARY_LENGTH = 200;
const MAX_DATES = 5;

/** An item in a few lines. What is missing is shown too: it is what the user has to fix. */
export function describeItem({ title, url, published, publishedAt, summary }: FeedItem, index: number): string[] {
  const unread = published === null ? "-" : `${published} (not readable as a date)`;
  return [
    `${index + 1}. ${title ?? "(no title)"}`,
    `   Link: ${url ?? "-"}`,
    `   Date: ${publishedAt ? new Date(publishedAt.unixSeconds * 1000).toUTCString() : unread}`,
    `   Text: ${summary?.slice(0, SUMMARY_LENGTH) ?? "-"}`,
    "",
  ];
}

/** How many items have each field, and the dates that could not be read. */
export function describeFields({ total, counts }: { total: number; counts: FieldCounts }, items: FeedItem[]): string[] {
  const unread = items.flatMap(({ published, publishedAt }) => (published && !publishedAt ? published : []));
  const texts = [...new Set(unread)].map((text) => JSON.stringify(text.slice(0, SUMMARY_LENGTH)));
  const shown = [...texts.slice(0, MAX_DATES), ...(texts.length > MAX_DATES ? ["…"] : [])].join(", ");
  const hint = /\d[/-]\d/.test(shown) ? ' For the order of day and month, set "language", as in "en-GB".' : "";
  return [
    ...Object.entries(counts).map(([field, count]) => `${field}: ${count} of ${total}`),
    ...(unread.length > 0 ? [`${counted(unread.length, "date")} could not be read: ${shown}.${hint}`] : []),
  ];
}
