import {
  emptyItemDraft,
  finishItem,
  type ItemDraft,
  isWebUrl,
  oneLine,
  parsePerson,
  Reading,
  settingsOf,
  stringOf,
  type Text,
  textOf,
  wholeNumber,
} from "@moonfeed/core/internal";
import { sanitizeHtml } from "@moonfeed/html";
import type { FeedItem } from "@moonfeed/model";
import { frozenFields } from "./frozen-fields.ts";
import type { PageResult } from "./source.ts";
import { type WrittenItem, writtenDate } from "./written-item.ts";

/** Reads items as RSS items of the same shape would be, but for their ids. Those with nothing in them are left out. */
export function normalizeItems(
  items: WrittenItem[],
  baseUrl: string | null,
  from: "html" | "json" | "script",
): PageResult["items"] {
  const isFromPage = from === "html";
  const reading = new Reading(settingsOf({ baseUrl }));
  return items
    .map((written) => {
      // A page's text has been decoded already. A script's or an API's may be either.
      const draft = draftOf(written, reading, isFromPage ? "plain" : "unknown");
      const frozen = frozenFields(draft, baseUrl, !isFromPage);
      draft.published ??= textOf(written.dateText ?? null, "plain", "");
      if (isFromPage) {
        draft.summary = fromPage(draft.summary, baseUrl);
        draft.contentHtml = fromPage(draft.contentHtml, baseUrl);
      }
      const item = finishItem(draft, "", reading);
      if (from === "script") keepSpellings(item, written);
      return { item, frozen };
    })
    .filter(({ item }) => item.title ?? item.url ?? item.guid ?? item.contentHtml ?? item.image ?? item.attachments[0]);
}

/** The URLs of a teaser are relative to the page that shows it, not to the item's own page as in a feed. */
function fromPage(text: Text | null, baseUrl: string | null): Text | null {
  const safe = text && textOf(sanitizeHtml(stringOf(text), { baseUrl }), "html", "");
  return safe && { ...safe, origin: "markup" };
}

function draftOf(written: WrittenItem, reading: Reading, titleType: Text["type"]): ItemDraft {
  const { guid, enclosure, source } = written;
  const url = (value: string | null | undefined) => reading.url(value?.trim(), "");
  const text = (value: string | null | undefined, type: Text["type"]) => textOf(value ?? null, type, "");
  const draft = emptyItemDraft();

  draft.guid = guid?.value.trim() || null;
  draft.url = url(written.link);
  draft.permalink = guid?.permalink !== false && isWebUrl(draft.guid) ? url(draft.guid) : null;
  draft.title = text(written.title, titleType);
  draft.summary = text(written.description, "html");
  draft.contentHtml = text(written.content, "html");
  draft.published = text(writtenDate(written), "plain");
  draft.commentsUrl = url(written.comments);
  draft.image = url(written.image);
  draft.categories = written.category?.map(({ name }) => oneLine(name.trim())).filter(Boolean) ?? [];

  const author = parsePerson(written.author ?? "");
  if (author !== null) draft.authors.push(author);
  const fileUrl = url(enclosure?.url);
  if (fileUrl !== null) {
    const sizeInBytes = wholeNumber(enclosure?.length?.trim() ?? null) || null;
    const mimeType = enclosure?.type?.trim() || null;
    draft.attachments.push({ url: fileUrl, mimeType, title: null, sizeInBytes, durationInSeconds: null });
  }
  const origin = { title: source?.title?.trim() || null, url: url(source?.url) };
  if (origin.title ?? origin.url) draft.source = origin;
  return draft;
}

/** Scripts tell a known item by comparing one of these with `preexists`, so they must get back what they printed. */
function keepSpellings(item: FeedItem, { title, link, pubDate }: WrittenItem): void {
  const spellings = {
    ...(title && title !== item.title && { title }),
    ...(link && link !== item.url && { link }),
    ...(pubDate && pubDate !== item.published && { pubDate }),
  };
  if (Object.keys(spellings).length > 0) item.extensions.extractor = spellings;
}
