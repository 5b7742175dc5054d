import { dateInSeconds, rankByDate } from "@moonfeed/core";
import { htmlToText } from "@moonfeed/html";
import type { DateTime, Feed, FeedItem } from "@moonfeed/model";

/** The entry to add. */
export interface NewItem {
  id: string;
  title: string;
  url: string;
  publishedAt: DateTime;
  summary: string | null;
  contentHtml: string | null;
  contentText: string | null;
  categories: string[];
}

/** How much of a feed to keep. The new entry counts, and always stays whole. */
export interface Pruning {
  keep?: number;
  maxAge?: number;
  full?: number;
}

/** What to do to a feed, in any format. Items go by their indexes in `feed.items`. */
export interface Plan {
  feed: Feed;
  item: NewItem;
  now: DateTime;
  removed: Set<number>;
  /** The items that lose their bodies, each with the summary that it then has. */
  shortened: Map<number, string>;
  /** How many items past `full` keep a body, since nothing could stand in for it. */
  spared: number;
  /** How many keep a long RSS `description`, which may be a summary as well as a body. */
  longDescriptions: number;
}

const SECONDS_A_DAY = 86_400;
const EXCERPT_LENGTH = 300;

/** Decides which items go and which lose their bodies. */
export function plan(
  feed: Feed,
  item: NewItem,
  now: DateTime,
  { keep = Infinity, maxAge = Infinity, full = Infinity }: Pruning,
): Plan {
  const oldest = now.unixSeconds - maxAge * SECONDS_A_DAY;
  const young = [...feed.items.entries()].filter(([, old]) => (dateInSeconds(old) ?? oldest) >= oldest);
  // Some files grow at the bottom, where going by position would remove the newest.
  const ranked = young.every(([, old]) => dateInSeconds(old) !== null)
    ? young.toSorted(([, a], [, b]) => rankByDate(b) - rankByDate(a))
    : young;
  const removed = new Set(feed.items.keys());
  for (const [index] of ranked.slice(0, keep - 1)) removed.delete(index);

  const shortened = new Map<number, string>();
  let spared = 0;
  let longDescriptions = 0;
  for (const [index, old] of young.filter(([at]) => !removed.has(at)).slice(Math.max(full - 1, 0))) {
    const body = bodyText(old);
    if (body === null) continue;
    if (feed.format === "rss" && body === old.summary && body.length > EXCERPT_LENGTH) longDescriptions++;
    // With no page to link to, the feed may be the only place that has the text.
    if (old.url === null) spared += Number(body !== old.summary);
    else if (hasSummary(old)) shortened.set(index, old.summary ?? "");
    else if (body.length > EXCERPT_LENGTH) shortened.set(index, excerptOf(body));
  }
  return {
    feed,
    item: feed.format === "rss" ? withSummary(item) : item,
    now,
    removed,
    shortened,
    spared,
    longDescriptions,
  };
}

/** Without a summary, RSS has the body as its `description`, which a later `full` would have to leave. */
function withSummary(item: NewItem): NewItem {
  const body = bodyText(item) ?? "";
  return item.summary === null && body.length > EXCERPT_LENGTH ? { ...item, summary: excerptOf(body) } : item;
}

function bodyText({ contentText, contentHtml }: NewItem | FeedItem): string | null {
  return contentText ?? (contentHtml && htmlToText(contentHtml));
}

/** Whether an item has a summary, if only a picture. */
export function hasSummary({ summary, summaryHtml }: FeedItem): boolean {
  return (summary ?? summaryHtml) !== null;
}

function excerptOf(text: string): string {
  const start = text.slice(0, EXCERPT_LENGTH).replace(/\s+/g, " ");
  return `${start.replace(/ \S{0,30}$|\p{Cs}$/u, "")}…`;
}
