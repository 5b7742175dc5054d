import { type ItemDraft, isWebUrl, plainText, stringOf, type Text } from "@moonfeed/core/internal";
import { tryParseDateTime } from "@moonfeed/datetime";
import { mendHtml } from "@moonfeed/html";
import { readFrozenHtml } from "@moonfeed/html/internal";
import type { FeedItem } from "@moonfeed/model";

/** The fields that an id is made from. */
export type FrozenFields = Pick<FeedItem, "title" | "summary" | "contentHtml" | "image" | "publishedAt">;

const HTML = { html: true, text: false };
const HTML_AND_TEXT = { html: true, text: true };
const TIME_TAG = /^<time datetime="([^"]+)"/;

/**
 * An item's fields with none of what makes articles read well: hidden text and zero dates stay, and lines are not kept or
 * joined. Users store the ids that are made from these, so they must never change.
 */
export function frozenFields(draft: ItemDraft, baseUrl: string | null, isFromScript: boolean): FrozenFields {
  const url = draft.url ?? draft.permalink;
  const title = plainText(draft.title);
  // Beside a title, a link or guid is all that is needed.
  const needsTexts = url === null ? draft.guid === null : title === null;
  const read = (text: Text | null) => {
    if (text === null || !needsTexts) return null;
    const html = isFromScript ? stringOf(text) : readFrozenHtml(stringOf(text), baseUrl, HTML).html;
    return readFrozenHtml(mendHtml(html), isWebUrl(url) ? url : baseUrl, HTML_AND_TEXT);
  };
  const teaser = read(draft.summary);
  const written = draft.published?.value ?? "";
  const dates = [written, TIME_TAG.exec(written)?.[1] ?? ""].map((text) => tryParseDateTime(text));
  return {
    title,
    summary: teaser?.text || null,
    contentHtml: read(draft.contentHtml)?.html || teaser?.html || null,
    image: draft.image,
    publishedAt: dates.find((date) => "raw" in date) ?? null,
  };
}
