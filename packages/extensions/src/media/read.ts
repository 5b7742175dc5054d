import {
  addNew,
  asHtml,
  asLoose,
  asUntyped,
  type BuiltInExtension,
  type Draft,
  decimalNumber,
  emptyItemDraft,
  type ItemDraft,
  keyOf,
  oneLine,
  parseDuration,
  plainText,
  type Reading,
  type Text,
  titleText,
  wholeNumber,
} from "@moonfeed/core/internal";
import type { Attachment, Media, MediaDetails, MediaGroup, MediaRendition } from "@moonfeed/model";
import type { Element } from "@moonfeed/xmlmini/internal";
import { MEDIA_URIS } from "../namespace-uris.ts";
import { attachable } from "./attachable.ts";

const FILE_KINDS = /\.(?:(mp3|m4a|aac|og[ga]|opus|flac|wav)|(mp4|m4v|mov|webm|ogv)|jpe?g|png|gif|webp|avif)(?:$|[?#])/i;
/** WordPress.com lists the author's portrait first among a post's pictures, with the author's name as its title. */
const AVATAR = /^https?:\/\/(?:\w+\.)?gravatar\.com\/avatar\//;

/** Media RSS 1.5.1. */
export const media: BuiltInExtension = {
  name: "media",
  namespaces: { media: MEDIA_URIS },
  roles: { text: "media:title media:description media:copyright", empty: "media:thumbnail media:content" },
  feed: readMedia,
  item: readMedia,
};

/** The model's empty fields are filled from the outside in: by the item's own details, its groups', its renditions'. */
function readMedia(element: Element, reading: Reading, draft: Draft | ItemDraft): Media | null {
  const entry = emptyMedia();
  const hasDetails = readDetails(element, entry, reading, draft);
  const groups = element.all("media:group").map((holder) => {
    const group = emptyGroup();
    if (readDetails(holder, group, reading, draft) || holder.all("media:content").length > 0) entry.groups.push(group);
    return group;
  });
  /** The renditions of all levels, in the order of the document. */
  const renditions: MediaRendition[] = [];
  let groupIndex = 0;
  for (const child of element.children) {
    if (child.term.key === "media:content") addRendition(child.take(), entry, renditions, reading, draft);
    else if (child.term.key === "media:group") {
      const group = groups[groupIndex++] as MediaGroup;
      for (const content of child.all("media:content")) addRendition(content, group, renditions, reading, draft);
    }
  }
  for (const { medium, url } of renditions) if (medium === "image" && !AVATAR.test(url ?? "")) draft.image ??= url;
  if ("attachments" in draft) addAttachments(entry, renditions, draft.attachments);
  return hasDetails || renditions.length > 0 || entry.groups.length > 0 ? entry : null;
}

function addRendition(
  content: Element,
  group: MediaGroup,
  all: MediaRendition[],
  reading: Reading,
  draft: Draft,
): void {
  const rendition = readRendition(content, reading);
  const isAvatar = rendition.medium === "image" && AVATAR.test(rendition.url ?? "");
  if (!readDetails(content, rendition, reading, isAvatar ? emptyItemDraft() : draft) && rendition.url === null) return;
  group.renditions.push(rendition);
  all.push(rendition);
}

function emptyMedia(): Media {
  const media = emptyGroup() as Media;
  media.groups = [];
  return media;
}

function emptyGroup(): MediaGroup {
  return {
    title: null,
    description: null,
    playerUrl: null,
    rating: null,
    ratings: [],
    keywords: [],
    categories: [],
    thumbnails: [],
    credits: [],
    renditions: [],
  };
}

/** All but the details. It is one literal, not a spread of what it shares with a group, which is far slower to make. */
function readRendition(content: Element, reading: Reading): MediaRendition {
  const url = urlOf(content, reading);
  const mimeType = content.attribute("type");
  return {
    url,
    mimeType,
    medium: (content.attribute("medium") ?? (mimeType && topLevelType(mimeType)))?.toLowerCase() || mediumOfFile(url),
    sizeInBytes: wholeNumber(content.attribute("filesize")) || null,
    durationInSeconds: parseDuration(content.attribute("duration")),
    bitrate: measure(content, "bitrate"),
    framerate: measure(content, "framerate"),
    samplingRate: measure(content, "samplingrate"),
    channels: measure(content, "channels"),
    width: measure(content, "width"),
    height: measure(content, "height"),
    language: content.attribute("lang"),
    expression: content.attribute("expression") ?? "full",
    isDefault: content.attribute("isdefault")?.toLowerCase() === "true",
    title: null,
    description: null,
    playerUrl: null,
    rating: null,
    ratings: [],
    keywords: [],
    categories: [],
    thumbnails: [],
    credits: [],
  };
}

/** Reads the optional elements, which may stand at any level, in one pass. Returns whether any had a value. */
function readDetails(holder: Element, details: MediaDetails, reading: Reading, draft: Draft): boolean {
  let hasAny = false;
  for (const child of holder.children) {
    if (child.name.binding.keyStart !== "media:") continue;
    const value = readDetail(child.term.key, child, details, reading, draft);
    if (value !== undefined) child.isRead = true;
    if (value) hasAny = true;
  }
  return hasAny;
}

/** Returns `undefined` for an element that is no detail, and else something truthy if it gave `details` a value. */
function readDetail(key: string, element: Element, details: MediaDetails, reading: Reading, draft: Draft): unknown {
  switch (key) {
    case "media:title": {
      const title = typedText(element, asLoose);
      draft.title ??= title;
      details.title ??= titleText(title);
      return details.title;
    }
    case "media:description": {
      const description = typedText(element, asUntyped);
      draft.summary ??= description;
      details.description ??= plainText(description);
      return details.description;
    }
    case "media:copyright":
      draft.rights ??= asLoose(element);
      return null;
    case "media:thumbnail": {
      const url = urlOf(element, reading);
      draft.image ??= url;
      return (
        url && details.thumbnails.push({ url, width: measure(element, "width"), height: measure(element, "height") })
      );
    }
    case "media:player":
      details.playerUrl ??= urlOf(element, reading);
      return details.playerUrl;
    case "media:rating": {
      const value = element.value();
      details.rating ??= value;
      return value && details.ratings.push({ value, scheme: element.attribute("scheme") });
    }
    case "media:keywords":
      for (const keyword of element.value()?.split(",") ?? [])
        if (keyword.trim()) details.keywords.push(oneLine(keyword.trim()));
      return details.keywords.length;
    case "media:category": {
      const category = oneLine(element.value());
      return category && details.categories.push(category);
    }
    case "media:credit": {
      const name = oneLine(element.value());
      return (
        name && details.credits.push({ name, role: element.attribute("role"), scheme: element.attribute("scheme") })
      );
    }
  }
}

/** `inOrder` has the renditions of all levels, as the document does. */
function addAttachments(entry: Media, inOrder: MediaRendition[], attachments: Attachment[]): void {
  let files: Set<MediaRendition> | undefined;
  let listed: Set<string> | undefined;
  for (const rendition of inOrder) {
    const { url, medium, mimeType, title, sizeInBytes, durationInSeconds } = rendition;
    // Most often a rendition is a picture or only repeats the enclosure, which needs no set.
    if (url === null || medium === "image" || url === attachments[0]?.url) continue;
    files ??= new Set([entry, ...entry.groups].flatMap((holder) => attachable(holder.renditions, holder !== entry)));
    if (!files.has(rendition)) continue;
    listed ??= new Set(attachments.map((attachment) => keyOf(attachment.url)));
    if (addNew(listed, url)) attachments.push({ url, mimeType, title, sizeInBytes, durationInSeconds });
  }
}

function topLevelType(mimeType: string): string {
  const slash = mimeType.indexOf("/");
  return slash < 0 ? mimeType : mimeType.slice(0, slash);
}

/** Both `medium` and `type` are optional, and many feeds give only the URL. */
function mediumOfFile(url: string | null): string | null {
  const file = FILE_KINDS.exec(url ?? "");
  return file && (file[1] ? "audio" : file[2] ? "video" : "image");
}

/** Publishers write zero for a measure that they do not know. */
function measure(element: Element, name: string): number | null {
  const value = decimalNumber(element.attribute(name));
  return value !== null && value > 0 ? value : null;
}

function urlOf(element: Element, reading: Reading): string | null {
  return (
    element.webUrl("url") ?? reading.url(element.attribute("url") ?? (element.leadingText.trim() || null), element)
  );
}

function typedText(element: Element, otherwise: (element: Element) => Text | null): Text | null {
  const type = element.attribute("type");
  if (type === "html") return asHtml(element);
  const text = otherwise(element);
  // Raw tags inside it are markup, whatever it says.
  return text && type === "plain" && element.children.length === 0 ? { ...text, type } : text;
}
