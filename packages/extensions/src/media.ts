import {
  asHtml,
  asLoose,
  asUntyped,
  type BuiltInExtension,
  type Draft,
  type ItemDraft,
  parseDuration,
  plainText,
  type Reading,
  type Text,
  wholeNumber,
} from "@moonfeed/core";
import type { Element } from "@moonfeed/xmlmini";

const FILE_KINDS = /\.(?:(mp3|m4a|aac|og[ga]|opus|flac|wav)|(mp4|m4v|mov|webm|ogv)|jpe?g|png|gif|webp|avif)(?:$|[?#])/i;

/** Media RSS. */
export const media: BuiltInExtension = {
  name: "media",
  namespaces: {
    media: ["http://search.yahoo.com/mrss/", "http://video.search.yahoo.com/mrss", "http://www.rssboard.org/media-rss"],
  },
  roles: { text: "media:title media:description media:copyright", empty: "media:thumbnail media:content" },
  feed(feed, reading, draft) {
    readFallbacks(feed, reading, draft);
  },
  item(item, reading, draft) {
    addAttachments(readFallbacks(item, reading, draft), reading, draft);
  },
};

/** Returns every `media:content`, grouped or not. */
function readFallbacks(element: Element, reading: Reading, draft: Draft): Element[] {
  const holders = [element, ...element.all("media:group")];
  const contents = holders.flatMap((holder) => holder.all("media:content")).sort((a, b) => a.start - b.start);
  for (const holder of [...holders, ...contents]) {
    draft.title ??= holder.first("media:title", asTitle);
    draft.summary ??= holder.first("media:description", asDescription);
    draft.rights ??= holder.first("media:copyright", asLoose);
    draft.image ??= holder.first("media:thumbnail", urlOf, reading);
  }
  for (const content of contents) if (kindOf(content) === "image") draft.image ??= urlOf(content, reading);
  return contents;
}

function addAttachments(contents: Element[], reading: Reading, { attachments }: ItemDraft): void {
  if (contents.length === 0) return;
  const listed = new Set(attachments.map(({ url }) => url));
  for (const content of contents) {
    const kind = kindOf(content);
    const url = kind === "audio" || kind === "video" ? urlOf(content, reading) : null;
    if (url === null || listed.has(url)) continue;
    listed.add(url);
    attachments.push({
      url,
      mimeType: content.attribute("type"),
      title: plainText(content.first("media:title", asTitle)),
      sizeInBytes: wholeNumber(content.attribute("filesize")) || null,
      durationInSeconds: parseDuration(content.attribute("duration")),
    });
  }
}

/** Both `medium` and `type` are optional, and many feeds give only the URL. */
function kindOf(content: Element): string | null {
  const declared = content.attribute("medium") ?? content.attribute("type")?.split("/")[0];
  if (declared !== undefined) return declared.toLowerCase();
  const file = FILE_KINDS.exec(content.attribute("url") ?? "");
  return file && (file[1] ? "audio" : file[2] ? "video" : "image");
}

function urlOf(element: Element, reading: Reading): string | null {
  return reading.url(element.attribute("url") ?? (element.leadingText.trim() || null), element);
}

function asTitle(title: Element): Text | null {
  return title.attribute("type") === "html" ? asHtml(title) : asLoose(title);
}

function asDescription(description: Element): Text | null {
  return description.attribute("type") === "html" ? asHtml(description) : asUntyped(description);
}
