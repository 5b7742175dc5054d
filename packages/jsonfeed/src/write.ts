import {
  atomDate,
  type CheckedCommon,
  type CheckedFeed,
  type CheckedItem,
  checkFeed,
  eitherAsText,
  itemIdWriter,
  mediaTypeOf,
  runItemWriter,
  runWriter,
  type WriteItemOptions,
  type WriteOptions,
  type WriteSettings,
} from "@moonfeed/core/internal";
import type { Attachment, Person, WritableFeed, WritableItem } from "@moonfeed/model";

/** `JSON.stringify` leaves out the keys that are `undefined`. */
type JsonObject = Record<string, unknown>;

/** Writes a feed as JSON Feed 1.1. */
export function writeJsonFeed(input: WritableFeed, options?: WriteOptions): string {
  return runWriter(options, (settings) => writeDocument(checkFeed(input), settings));
}

function writeDocument(feed: CheckedFeed, { indent }: WriteSettings): string {
  const idOf = itemIdWriter(trim, feed.items);
  const linksOf = (relation: string) => feed.links.filter(({ rel }) => rel === relation);
  const hubs = linksOf("hub").map(({ url }) => ({ type: "WebSub", url }));
  const json = withCommon(feed, {
    version: "https://jsonfeed.org/version/1.1",
    title: feed.title ?? feed.fields.missing("title", "a JSON Feed needs one"),
    home_page_url: feed.homePageUrl ?? undefined,
    feed_url: feed.feedUrl ?? undefined,
    description: eitherAsText(feed.description, feed.descriptionHtml) ?? undefined,
    // JSON Feed has one way of paging, and it leads to older items as `prev-archive` does.
    next_url: (linksOf("next")[0] ?? linksOf("prev-archive")[0])?.url,
    icon: feed.image ?? undefined,
    favicon: feed.icon === feed.image ? undefined : (feed.icon ?? undefined),
    user_comment: feed.userComment ?? undefined,
    expired: feed.expired ?? undefined,
    hubs: hubs.length === 0 ? undefined : hubs,
  });
  json.items = [];
  // A whole feed is always indented by two spaces, or not at all.
  const isPretty = indent !== null;
  const outline = JSON.stringify(json, null, isPretty ? 2 : 0);
  // One call for all items is far slower on a large feed, since it grows its buffer again and again.
  let items = "";
  for (const item of feed.items) items += (items && ",") + listedItem(jsonItem(item, idOf(item)), isPretty);
  const end = !isPretty ? "]}" : items === "" ? "]\n}\n" : "\n  ]\n}\n";
  return outline.slice(0, outline.lastIndexOf("]")) + items + end;
}

/** An item as it stands in the feed's list. Two lists around it indent it that far, and are cut off again. */
function listedItem(json: JsonObject, isPretty: boolean): string {
  return isPretty ? JSON.stringify([[json]], null, 2).slice("[\n  [".length, -"\n  ]\n]".length) : JSON.stringify(json);
}

/** Writes one JSON Feed item. */
export function writeJsonFeedItem(input: WritableItem, options?: WriteItemOptions): string {
  return runItemWriter(input, options, writeLoneItem);
}

function writeLoneItem(item: CheckedItem, { indent, margin, newline }: WriteSettings): string {
  const json = jsonItem(item, itemIdWriter(trim, [])(item));
  if (indent === null) return JSON.stringify(json);
  // Strings hold no raw tabs or line ends, so all of these are layout.
  return JSON.stringify(json, null, "\t").replace(/[\t\n]/g, (space) => (space === "\t" ? indent : newline + margin));
}

function jsonItem(item: CheckedItem, id: string): JsonObject {
  // A summary stands in for a missing body, and only as a body can it keep its links and pictures.
  const contentHtml = item.contentHtml ?? (item.contentText === null ? item.summaryHtml : null);
  const summary = eitherAsText(item.summary, item.summaryHtml);
  const [first] = item.attachments;
  if (first !== undefined) first.durationInSeconds ??= item.podcast?.count("durationInSeconds") ?? null;
  // Items are many, and even a key that is `undefined` takes time to pass over.
  const json: JsonObject = { id };
  if (item.url !== null) json.url = item.url;
  if (item.externalUrl !== null) json.external_url = item.externalUrl;
  if (item.title !== null) json.title = item.title;
  if (summary !== null) json.summary = summary;
  if (contentHtml !== null) json.content_html = contentHtml;
  // One of the two is required.
  if (item.contentText !== null || contentHtml === null) json.content_text = item.contentText ?? summary ?? "";
  if (item.image !== null) json.image = item.image;
  if (item.publishedAt !== null) json.date_published = atomDate(item.publishedAt);
  if (item.updatedAt !== null) json.date_modified = atomDate(item.updatedAt);
  if (item.categories.length > 0) json.tags = item.categories;
  if (item.attachments.length > 0) json.attachments = item.attachments.map(jsonAttachment);
  return withCommon(item, json);
}

function withCommon({ language, authors, extensions }: CheckedCommon, json: JsonObject): JsonObject {
  if (language !== null) json.language = language;
  if (authors.length > 0) json.authors = authors.map(jsonAuthor);
  if (extensions === null) return json;
  for (const key in extensions.data) {
    if (key[0] !== "_" || key === "__proto__") continue;
    json[key] = extensions.data[key];
    try {
      // Tried alone, so that the error can name the key.
      JSON.stringify(json[key]);
    } catch (error) {
      extensions.refuse("InvalidValue", key, `cannot be written as JSON: ${(error as Error).message}`);
    }
  }
  return json;
}

/** An author has no key for an address, but the spec allows a `mailto:` link as the URL. */
function jsonAuthor({ name, email, url, avatar }: Person): JsonObject {
  return { name: name ?? undefined, url: url ?? (email ? `mailto:${email}` : undefined), avatar: avatar ?? undefined };
}

function jsonAttachment(attachment: Attachment): JsonObject {
  return {
    url: attachment.url,
    mime_type: mediaTypeOf(attachment),
    title: attachment.title ?? undefined,
    size_in_bytes: attachment.sizeInBytes ?? undefined,
    duration_in_seconds: attachment.durationInSeconds ?? undefined,
  };
}

function trim(id: string): string {
  return id.trim();
}
