import { type Draft, type FeedDraft, type ItemDraft, type Reading, wholeNumber } from "@moonfeed/core/internal";
import type { Link } from "@moonfeed/model";
import type { Element } from "@moonfeed/xmlmini/internal";

/** A registered relation may be written as a full IRI (RFC 4287, section 4.2.7.2). */
const REGISTRY = /^https?:\/\/www\.iana\.org\/assignments\/relation\//;

/** Reads a feed's links, and from them its home page and its own URL. */
export function readFeedLinks(elements: readonly Element[], reading: Reading, draft: FeedDraft): void {
  const page = readLinks(elements, reading, draft, null);
  draft.url ??= page?.link.url ?? null;
  draft.feedUrl ??= draft.links.find(({ rel }) => rel === "self")?.url ?? null;
}

/** Reads an item's links, and from them its URLs and attachments. */
export function readItemLinks(elements: readonly Element[], reading: Reading, draft: ItemDraft): void {
  if (elements.length === 0) return;
  const page = readLinks(elements, reading, draft, draft);
  draft.url ??= page?.link.url ?? null;
  draft.writtenUrl ??= page?.written ?? null;
  for (const link of draft.links) {
    if (link.rel === "related") draft.externalUrl ??= link.url;
    // Without a type, replies are a feed (RFC 4685, section 4).
    else if (link.rel === "replies" && link.mimeType?.includes("html")) draft.commentsUrl ??= link.url;
  }
}

/** Returns the best alternate link: the first to HTML, else the first with no type, else the first. */
function readLinks(elements: readonly Element[], reading: Reading, draft: Draft, item: ItemDraft | null) {
  let page: { link: Link; written: string; rank: number } | null = null;
  // Inside RSS, a link may repeat the enclosure.
  const enclosed = item?.attachments[0]?.url;
  for (const element of elements) {
    const webUrl = element.webUrl("href");
    const written = webUrl ?? element.attribute("href") ?? element.value();
    const url = webUrl ?? reading.url(written, element);
    if (written === null || url === null) continue;
    const rel = relationOf(element);
    const mimeType = element.attribute("type");
    const title = element.attribute("title");
    if (rel === "enclosure" && item !== null) {
      const sizeInBytes = wholeNumber(element.attribute("length")) || null;
      if (url !== enclosed) item.attachments.push({ url, mimeType, title, sizeInBytes, durationInSeconds: null });
      continue;
    }
    const language = element.attribute("hreflang");
    const link: Link = { url, rel, mimeType, title, language, replyCount: null, repliedAt: null };
    if (rel === "replies") {
      link.replyCount = wholeNumber(element.attribute("thr:count"));
      link.repliedAt = reading.date(element.attribute("thr:updated"), element);
    }
    draft.links.push(link);
    if (rel !== "alternate") continue;
    const rank = mimeType === null ? 1 : /html/i.test(mimeType) ? 2 : 0;
    if (page === null || rank > page.rank) page = { link, written, rank };
  }
  return page;
}

function relationOf(link: Element): string {
  const rel = link.attribute("rel") ?? "alternate";
  if (!rel.includes(":")) return rel.toLowerCase();
  return rel.replace(REGISTRY, "");
}
