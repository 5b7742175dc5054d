import { formulasAsText, htmlToText, looseHtmlToText, mendHtml } from "@moonfeed/html/internal";
import type { Feed, FeedFormat, FeedItem } from "@moonfeed/model";
import { trimmed } from "@moonfeed/xmlmini/internal";
import { type FeedDraft, holderOf, type ItemDraft, isBare, stringOf, type Text } from "./draft.ts";
import { eachOnce } from "./groups.ts";
import { enclosedPicture } from "./item-image.ts";
import { oneLine } from "./lines.ts";
import { areCostlyToRepeat } from "./people.ts";
import type { Owner, Reading } from "./reading.ts";

/** What kind of feed a document is. */
export interface Detection {
  format: FeedFormat;
  /** Such as `"2.0"`; `null` if the feed does not say. */
  version: string | null;
}

/** Longer text is no language tag, and writing it out for each item would grow with the square of the input. */
const MAX_LANGUAGE_LENGTH = 256;
const WITH_TEXT = { text: true, image: false };
const NO_TEXTS = { summary: null, contentHtml: null, contentText: null };

/** A text without its markup. */
export function plainText(text: Text | null): string | null {
  if (text === null) return null;
  const value = stringOf(text);
  if (text.type === "plain" || (text.type === "unknown" && isBare(text))) return value;
  return trimmed(text.type === "html" ? htmlToText(mendHtml(value)) : looseHtmlToText(value));
}

/** A title without its markup, on one line. */
export function titleText(text: Text | null): string | null {
  if (text === null) return null;
  const value = stringOf(text);
  if (text.type !== "html" && isBare(text)) return value;
  return oneLine(
    plainText(text.type === "unknown" ? { value: formulasAsText(value), type: text.type, at: text.at } : text),
  );
}

/** Converts an item's texts and dates. */
export function finishItem(draft: ItemDraft, id: string, reading: Reading): FeedItem {
  const { published, updated, attachments, source } = draft;
  const { summary, contentHtml, contentText } = reading.settings.html === "none" ? NO_TEXTS : draft;
  const url = draft.url ?? draft.permalink;
  const title = titleText(draft.title);
  const owner = { url, title };
  const needsImage = draft.image === null && reading.settings.findsImages;
  const enclosed = needsImage ? enclosedPicture(attachments) : null;
  const image = needsImage && enclosed === null;
  const teaser = summary?.type === "html" ? reading.html(summary, owner, { text: true, image }) : null;
  const teaserHtml = teaser?.html || null;
  // Podcast hosts put one text in both elements.
  const isRepeated = teaser !== null && isSameText(summary, contentHtml) && sameBase(summary, contentHtml);
  const isPodcastSummary = draft.podcastSummary?.type === "html" && isSameText(draft.podcastSummary, contentHtml);
  const body = isRepeated ? teaser : contentHtml && reading.html(contentHtml, owner, { text: isPodcastSummary, image });
  const bodyHtml = body?.html || null;
  const hasBody = bodyHtml !== null || contentText !== null;
  const fallbackImage = enclosed ?? body?.image ?? teaser?.image ?? null;
  if (reading.settings.html !== "none")
    finishPodcastSummary(draft, isPodcastSummary ? body : repeatedIn(draft, teaser), reading, owner);
  if (draft.durationInSeconds !== null) {
    // Some list the cover before the recording.
    const recording = attachments.find(({ mimeType }) => !mimeType?.startsWith("image/"));
    if (recording) recording.durationInSeconds = draft.durationInSeconds;
  }
  return {
    id,
    guid: draft.guid,
    isPermaLink: draft.isPermaLink,
    title,
    url,
    externalUrl: draft.externalUrl,
    commentsUrl: draft.commentsUrl,
    summary: teaser === null ? plainText(summary) : teaser.text || null,
    summaryHtml: hasBody ? teaserHtml : null,
    contentText: plainText(contentText),
    contentHtml: hasBody ? bodyHtml : teaserHtml,
    image: draft.image ?? fallbackImage,
    fallbackImage,
    published: published?.value ?? null,
    publishedAt: published && reading.date(published.value, published.at),
    updated: updated?.value ?? null,
    updatedAt: updated && reading.date(updated.value, updated.at),
    language: draft.language,
    htmlBaseUrl: reading.rawBase(contentHtml ?? summary),
    rights: plainText(draft.rights),
    authors: draft.authors.length > 0 ? draft.authors : (draft.sourceAuthors ?? draft.authors),
    contributors: draft.contributors,
    categories: eachOnce(draft.categories),
    links: draft.links,
    categoryDetails: draft.categoryDetails,
    attachments,
    source: source && { title: oneLine(source.title), url: source.url },
    podcast: draft.podcast,
    extensions: draft.extensions,
  };
}

/** Gives an item the authors and language of its feed, where it has none. */
export function inherit(item: FeedItem, feed: Feed): void {
  if (feed.language !== null && feed.language.length <= MAX_LANGUAGE_LENGTH) item.language ??= feed.language;
  if (item.authors.length > 0 || feed.authors.length === 0) return;
  item.authors = areCostlyToRepeat(feed.authors) ? feed.authors : feed.authors.map((one) => ({ ...one }));
}

/** Converts a feed's texts and dates. */
export function finishFeed({ format, version }: Detection, draft: FeedDraft, reading: Reading): Feed {
  const { summary, published } = draft;
  const updated = draft.updated ?? draft.fallbackUpdated;
  const title = titleText(draft.title);
  const owner = { url: null, title };
  const description = summary?.type === "html" ? reading.html(summary, owner, WITH_TEXT) : null;
  finishPodcastSummary(draft, repeatedIn(draft, description), reading, owner);
  const publishedAt = published && reading.date(published.value, published.at);
  return {
    format,
    version,
    id: draft.guid,
    title,
    description: description === null ? plainText(summary) : description.text || null,
    descriptionHtml: description?.html || null,
    homePageUrl: draft.url,
    feedUrl: draft.feedUrl,
    image: draft.image,
    icon: draft.icon,
    published: published?.value ?? null,
    publishedAt,
    updated: updated?.value ?? null,
    updatedAt:
      updated === published ? publishedAt && { ...publishedAt } : updated && reading.date(updated.value, updated.at),
    language: draft.language,
    rights: plainText(draft.rights),
    generator: draft.generator,
    generatorUrl: draft.generatorUrl,
    generatorVersion: draft.generatorVersion,
    stylesheets: draft.stylesheets,
    expired: draft.expired,
    userComment: draft.userComment,
    ttlMinutes: draft.ttlMinutes,
    authors: draft.authors,
    contributors: draft.contributors,
    categories: eachOnce(draft.categories),
    links: draft.links,
    categoryDetails: draft.categoryDetails,
    podcast: draft.podcast,
    rss: draft.rss,
    extensions: draft.extensions,
    items: [],
    diagnostics: reading.diagnostics.list,
  };
}

/** What was `read` from the summary, if `itunes:summary` is the same HTML. */
function repeatedIn<Read>({ podcastSummary, summary }: FeedDraft | ItemDraft, read: Read): Read | null {
  return podcastSummary?.type === "html" && isSameText(podcastSummary, summary) ? read : null;
}

/** Hosts often repeat the description or the body as `itunes:summary`, so what was `read` from that is used again. */
function finishPodcastSummary(
  { podcast, podcastSummary: text }: FeedDraft | ItemDraft,
  read: { html: string; text: string } | null,
  reading: Reading,
  owner: Owner,
): void {
  if (podcast === null || text === null) return;
  if (text.type === "html") {
    const own = read ?? reading.html(text, owner, WITH_TEXT);
    podcast.summary = own.text || null;
    podcast.summaryHtml = own.html || null;
  } else podcast.summary = plainText(text);
}

function isSameText(one: Text | null, other: Text | null): boolean {
  if (one === null || other === null) return false;
  const holder = holderOf(one);
  const otherHolder = holderOf(other);
  if (holder !== null && otherHolder !== null) return holder.hasSameBytes(otherHolder);
  return one.value !== null && one.value === other.value;
}

function sameBase(a: Text | null, b: Text | null): boolean {
  return typeof a?.at === "object" && typeof b?.at === "object" && a.at.base === b.at.base;
}
