import { dateInSeconds, plainText, rankByDate } from "@moonfeed/core/internal";
import type { FeedFormat, FeedItem } from "@moonfeed/model";

/** How much of a feed to keep. The new entry counts, and always stays whole. */
export interface Pruning {
  keep?: number;
  maxAge?: number;
  full?: number;
}

/** How many entries keep a body that they were to lose, by the reason. */
export interface KeptBodies {
  /** An RSS `description` may be a summary as well as a body. */
  longDescriptions: number;
  /** With no page to link to, the feed may be the only place that has the text. */
  withoutUrl: number;
}

type Body = Pick<FeedItem, "contentText" | "contentHtml">;

const SECONDS_A_DAY = 86_400;
const EXCERPT_LENGTH = 300;

/** The old entries that stay beside a new one, in their order. */
export function entriesToKeep(
  items: FeedItem[],
  now: Date,
  { keep = Infinity, maxAge = Infinity }: Pruning,
): FeedItem[] {
  const oldest = now.getTime() / 1000 - maxAge * SECONDS_A_DAY;
  const young = items.filter((item) => (dateInSeconds(item) ?? oldest) >= oldest);
  // Dated entries are chosen by date, since some files add new ones at the bottom. Undated ones go by position.
  const dated = young.filter((item) => dateInSeconds(item) !== null).sort((a, b) => rankByDate(b) - rankByDate(a));
  let next = 0;
  const kept = new Set(young.slice(0, keep - 1).map((item) => (dateInSeconds(item) === null ? item : dated[next++])));
  return young.filter((item) => kept.has(item));
}

/** Removes the bodies of these entries, where a summary and a link can stand in for them. */
export function removeBodies(items: FeedItem[], format: FeedFormat): KeptBodies {
  const keptBodies = { longDescriptions: 0, withoutUrl: 0 };
  for (const item of items) {
    const body = bodyText(item);
    if (body === null) continue;
    const hasSummary = (item.summary ?? item.summaryHtml) !== null;
    const isSummary = body === item.summary;
    if (format === "rss" && isSummary && body.length > EXCERPT_LENGTH) keptBodies.longDescriptions++;
    if (item.url === null) keptBodies.withoutUrl += Number(!isSummary);
    // A summary in HTML is read as the body of an entry that has no other.
    const isOnlyText = format !== "json" && isSummary && item.summaryHtml === null && item.contentText === null;
    const summary = hasSummary ? item.summary : excerptOf(item);
    if (item.url === null || isOnlyText || (!hasSummary && summary === null)) continue;
    item.contentHtml = null;
    // A JSON Feed's item must have a body, so its summary becomes that.
    item.contentText = format === "json" ? summary : null;
    if (format !== "json") item.summary = summary;
  }
  return keptBodies;
}

/** The start of a long body, to be its summary; `null` for a short one. */
export function excerptOf(item: Body): string | null {
  const text = bodyText(item) ?? "";
  if (text.length <= EXCERPT_LENGTH) return null;
  const start = text.slice(0, EXCERPT_LENGTH).replace(/\s+/g, " ");
  return `${start.replace(/ \S{0,30}$|\p{Cs}$/u, "")}…`;
}

function bodyText({ contentText, contentHtml }: Body): string | null {
  return contentText ?? (contentHtml && (plainText({ value: contentHtml, type: "html", at: "" }) ?? ""));
}
