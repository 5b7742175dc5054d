import {
  atomDate,
  type CheckedCommon,
  type CheckedItem,
  checkFeed,
  checkLoneItem,
  eitherAsText,
  itemIdWriter,
  itemSettingsOf,
  mediaTypeOf,
  type WriteItemOptions,
  type WriteOptions,
  writeSettingsOf,
} from "@moonfeed/core";
import type { Attachment, Link, Person, WritableFeed, WritableItem } from "@moonfeed/model";
import { JsonWriter } from "./json-writer.ts";

/** Writes a feed as JSON Feed 1.1. */
export function writeJsonFeed(input: WritableFeed, options?: WriteOptions): string {
  const settings = writeSettingsOf(options);
  const feed = checkFeed(input);
  const json = new JsonWriter(settings);
  const idOf = itemIdWriter(trim);
  const linksOf = (relation: string) => feed.links.filter(({ rel }) => rel === relation);
  json.string("version", "https://jsonfeed.org/version/1.1");
  json.string("title", feed.title ?? feed.fields.missing("title", "a JSON Feed needs one"));
  json.string("home_page_url", feed.homePageUrl);
  json.string("feed_url", feed.feedUrl);
  json.string("description", eitherAsText(feed.description, feed.descriptionHtml));
  // JSON Feed has one way of paging, and it leads to older items as `prev-archive` does.
  json.string("next_url", (linksOf("next")[0] ?? linksOf("prev-archive")[0])?.url ?? null);
  json.string("icon", feed.image);
  json.string("favicon", feed.icon === feed.image ? null : feed.icon);
  json.objects("hubs", linksOf("hub"), writeHub);
  writeCommon(json, feed);
  if (feed.items.length === 0) json.value("items", []);
  json.objects("items", feed.items, (_json, item) => writeItem(json, item, idOf(item)));
  return json.finish() + (settings.indent === null ? "" : "\n");
}

/** Writes one JSON Feed item. */
export function writeJsonFeedItem(input: WritableItem, options?: WriteItemOptions): string {
  const settings = itemSettingsOf(options);
  const item = checkLoneItem(input, settings.feed);
  const json = new JsonWriter(settings);
  writeItem(json, item, itemIdWriter(trim)(item));
  return json.finish();
}

function writeItem(json: JsonWriter, item: CheckedItem, id: string): void {
  const { contentHtml, publishedAt, updatedAt } = item;
  const summary = eitherAsText(item.summary, item.summaryHtml);
  json.string("id", id);
  json.string("url", item.url);
  json.string("external_url", item.externalUrl);
  json.string("title", item.title);
  json.string("summary", summary);
  json.string("content_html", contentHtml);
  // One of the two is required.
  json.string("content_text", item.contentText ?? (contentHtml === null ? (summary ?? "") : null));
  json.string("image", item.image);
  json.string("date_published", atomDate(publishedAt));
  json.string("date_modified", atomDate(updatedAt));
  json.strings("tags", item.categories);
  const [first] = item.attachments;
  if (first !== undefined) first.durationInSeconds ??= item.podcast?.amount("durationInSeconds") ?? null;
  json.objects("attachments", item.attachments, writeAttachment);
  writeCommon(json, item);
}

function writeCommon(json: JsonWriter, { language, authors, extensions }: CheckedCommon): void {
  json.string("language", language);
  json.objects("authors", authors, writeAuthor);
  if (extensions === null) return;
  for (const key in extensions.data) {
    if (key[0] !== "_" || key === "__proto__") continue;
    try {
      json.value(key, extensions.data[key]);
    } catch (error) {
      extensions.refuse("InvalidValue", key, `cannot be written as JSON: ${(error as Error).message}`);
    }
  }
}

/** An author has no key for an address, but the spec allows a `mailto:` link as the URL. */
function writeAuthor(json: JsonWriter, { name, email, url, avatar }: Person): void {
  json.string("name", name);
  json.string("url", url ?? (email && `mailto:${email}`));
  json.string("avatar", avatar);
}

function writeAttachment(json: JsonWriter, attachment: Attachment): void {
  json.string("url", attachment.url);
  json.string("mime_type", mediaTypeOf(attachment));
  json.string("title", attachment.title);
  json.number("size_in_bytes", attachment.sizeInBytes);
  json.number("duration_in_seconds", attachment.durationInSeconds);
}

function writeHub(json: JsonWriter, { url }: Link): void {
  json.string("type", "WebSub");
  json.string("url", url);
}

function trim(id: string): string {
  return id.trim();
}
