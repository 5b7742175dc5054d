import {
  type Draft,
  emptyFeedDraft,
  emptyItemDraft,
  type FeedDraft,
  type ItemDraft,
  link,
  oneLine,
  person,
} from "@moonfeed/core/internal";
import type { Attachment, Link, Person } from "@moonfeed/model";
import type { JsonObject } from "./json-object.ts";

/** Reads the top-level keys. */
export function readFeedDraft(feed: JsonObject): FeedDraft {
  const draft = emptyFeedDraft();
  for (const key of ["version", "title", "items"]) feed.require(key);
  readCommon(feed, draft);
  draft.summary = feed.text("description");
  draft.url = feed.url("home_page_url");
  draft.feedUrl = feed.url("feed_url");
  draft.image = feed.url("icon");
  draft.icon = feed.url("favicon") ?? draft.image;
  draft.userComment = feed.string("user_comment");
  if (typeof feed.data.expired === "boolean") draft.expired = feed.data.expired;
  draft.links = feed.objects("hubs", readHub, "url");
  const next = feed.url("next_url");
  if (next !== null) draft.links.push(link(next, "next"));
  return draft;
}

/** Reads one item. */
export function readItemDraft(item: JsonObject): ItemDraft {
  const draft = emptyItemDraft();
  item.require("id");
  if (!item.has("content_html") && !item.has("content_text")) {
    item.reading.report("InvalidValue", 'The item has neither "content_html" nor "content_text"', "");
  }
  readCommon(item, draft);
  // The spec tells readers to take a numeric id as a string.
  draft.guid = typeof item.data.id === "number" ? String(item.data.id) : item.string("id");
  draft.writtenUrl = item.string("url");
  draft.url = item.reading.url(draft.writtenUrl, "url");
  draft.externalUrl = item.url("external_url");
  draft.summary = item.text("summary");
  draft.contentHtml = item.text("content_html", "html");
  draft.contentText = item.text("content_text");
  draft.image = item.url("image") ?? item.url("banner_image");
  draft.published = item.text("date_published");
  draft.updated = item.text("date_modified");
  draft.categories = item.strings("tags").map((tag) => oneLine(tag));
  draft.attachments = item.objects("attachments", readAttachment);
  return draft;
}

function readCommon(object: JsonObject, draft: Draft): void {
  draft.title = object.text("title");
  draft.language = object.string("language");
  draft.authors = object.objects("authors", readAuthor, "name");
  // Version 1 has a single author.
  const { author: written } = object.data;
  if (draft.authors.length === 0) {
    const single = object.object(written, "author", "name");
    const author = single && readAuthor(single);
    if (author !== null) draft.authors.push(author);
    else if (Array.isArray(written)) draft.authors = object.objects("author", readAuthor, "name");
  }
  object.copyCustomKeys(draft.extensions);
}

function readAuthor(author: JsonObject): Person | null {
  return person(author.string("name"), null, author.url("url"), author.url("avatar"));
}

function readAttachment(attachment: JsonObject): Attachment | null {
  attachment.require("url");
  attachment.require("mime_type");
  const url = attachment.url("url");
  if (url === null) return null;
  return {
    url,
    mimeType: attachment.string("mime_type"),
    title: oneLine(attachment.string("title")),
    sizeInBytes: attachment.amount("size_in_bytes"),
    durationInSeconds: attachment.amount("duration_in_seconds"),
  };
}

function readHub(hub: JsonObject): Link | null {
  const url = hub.url("url");
  return url === null ? null : link(url, "hub");
}
