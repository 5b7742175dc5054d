import {
  type CheckedCommon,
  type CheckedItem,
  type Fields,
  keyOf,
  type NamespaceWriter,
  untypedText,
} from "@moonfeed/core/internal";
import type { Attachment } from "@moonfeed/model";
import type { XmlWriter } from "@moonfeed/xmlmini/internal";
import { writeYouTubeFigures } from "../google/write.ts";
import { artworkOf } from "../itunes/write.ts";
import { attachable } from "./attachable.ts";

/** Media RSS 1.5.1. It carries an item's image too, for which neither RSS nor Atom has an element. */
export const mediaWriter: NamespaceWriter = {
  namespaces: { media: "http://search.yahoo.com/mrss/" },
  feed: writeMedia,
  writesPlainItems: true,
  item(xml, item, feed) {
    const { image } = item;
    if (image !== null && image !== artworkOf(item, feed) && !showsImage(mediaOf(item), image)) {
      xml.empty("media:thumbnail", { url: image });
    }
    writeMedia(xml, item);
  },
};

/** The attachments to write as enclosures. Further ones that came from Media RSS's renditions go back there. */
export function enclosuresOf(item: CheckedItem): readonly Attachment[] {
  const { attachments } = item;
  const media = attachments.length > 1 ? mediaOf(item) : null;
  if (media === null) return attachments;
  const played = [media, ...media.objects("groups")].flatMap((holder) =>
    attachable(holder.objects("renditions").map(checkRendition), holder !== media),
  );
  const urls = new Set(played.flatMap(({ url }) => url ?? []).map(keyOf));
  // Readers list a rendition once, so a repeat of the first enclosure has to be an enclosure.
  urls.delete(keyOf((attachments[0] as Attachment).url));
  return attachments.slice(0, attachments.findLastIndex(({ url }) => !urls.delete(keyOf(url))) + 1);
}

function checkRendition(rendition: Fields) {
  return {
    url: rendition.url("url"),
    medium: rendition.string("medium"),
    expression: rendition.string("expression") ?? "full",
    isDefault: rendition.boolean("isDefault") ?? false,
  };
}

function mediaOf({ extensions }: CheckedCommon): Fields | null {
  return extensions?.asObject(extensions.data.media, "media") ?? null;
}

function renditionsOf(media: Fields): Fields[] {
  return [media, ...media.objects("groups")].flatMap((holder) => holder.objects("renditions"));
}

function showsImage(media: Fields | null, image: string): boolean {
  if (media === null) return false;
  const isImage = (each: Fields) => each.url("url") === image;
  const hasThumbnail = (holder: Fields) => holder.objects("thumbnails").some(isImage);
  return (
    hasThumbnail(media) ||
    media.objects("groups").some(hasThumbnail) ||
    renditionsOf(media).some((each) => hasThumbnail(each) || (each.string("medium") === "image" && isImage(each)))
  );
}

function writeMedia(xml: XmlWriter, common: CheckedCommon): void {
  const { extensions } = common;
  if (extensions === null) return;
  const media = mediaOf(common);
  const groups = media?.objects("groups") ?? [];
  if (media !== null) writeHolder(xml, media);
  for (const group of groups) {
    xml.open("media:group");
    writeHolder(xml, group);
    if (group === groups[0]) writeYouTubeFigures(xml, extensions);
    xml.close();
  }
  if (groups.length === 0) writeYouTubeFigures(xml, extensions);
}

function writeHolder(xml: XmlWriter, holder: Fields): void {
  writeDetails(xml, holder);
  for (const rendition of holder.objects("renditions")) {
    const expression = rendition.string("expression");
    xml.open("media:content", {
      url: rendition.url("url"),
      type: rendition.string("mimeType"),
      medium: mediumOf(rendition),
      fileSize: rendition.count("sizeInBytes"),
      duration: rendition.count("durationInSeconds"),
      bitrate: rendition.amount("bitrate"),
      framerate: rendition.amount("framerate"),
      samplingrate: rendition.amount("samplingRate"),
      channels: rendition.amount("channels"),
      width: rendition.amount("width"),
      height: rendition.amount("height"),
      lang: rendition.language("language"),
      expression: expression === "full" ? null : expression,
      isDefault: rendition.boolean("isDefault") || null,
    });
    writeDetails(xml, rendition);
    xml.close();
  }
}

/** A medium that only repeats the start of the type, such as `application`, need not be one that the spec lists. */
function mediumOf(rendition: Fields): string | null {
  const medium = rendition.string("medium");
  const isImplied = rendition.string("mimeType")?.startsWith(`${medium}/`);
  return isImplied && !/^(image|audio|video)$/.test(medium ?? "") ? null : medium;
}

function writeDetails(xml: XmlWriter, details: Fields): void {
  xml.text("media:title", untypedText(details.string("title")));
  xml.text("media:description", untypedText(details.string("description")));
  const player = details.url("playerUrl");
  if (player !== null) xml.empty("media:player", { url: player });
  writeRatings(xml, details);
  xml.text("media:keywords", details.strings("keywords").join(", ") || null);
  for (const category of details.strings("categories")) xml.text("media:category", category);
  for (const thumbnail of details.objects("thumbnails")) {
    const url = thumbnail.requiredUrl("url");
    if (url !== null)
      xml.empty("media:thumbnail", { url, width: thumbnail.amount("width"), height: thumbnail.amount("height") });
  }
  for (const credit of details.objects("credits")) {
    xml.text("media:credit", credit.requiredString("name"), {
      role: credit.string("role"),
      scheme: credit.string("scheme"),
    });
  }
}

/** `rating` is the first of `ratings`. Where it says something else it was edited, and the scheme may no longer fit. */
function writeRatings(xml: XmlWriter, details: Fields): void {
  const rating = details.string("rating");
  const ratings = details.objects("ratings");
  const isEdited = rating !== null && rating !== ratings[0]?.data.value;
  if (isEdited) xml.text("media:rating", rating);
  for (const each of ratings.slice(isEdited ? 1 : 0)) {
    xml.text("media:rating", each.requiredString("value"), { scheme: each.string("scheme") });
  }
}
