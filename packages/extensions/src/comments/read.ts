import {
  asUrl,
  type BuiltInExtension,
  collect,
  type Draft,
  type Reading,
  unreadable,
  wholeNumber,
} from "@moonfeed/core/internal";
import type { Comments, ReplyTarget } from "@moonfeed/model";
import type { Element } from "@moonfeed/xmlmini/internal";
import { ATOM_NAMESPACES } from "../atom/read.ts";

/** Comment counts and feeds: the slash module, the Well-Formed Web's, and Atom threading (RFC 4685). */
export const comments: BuiltInExtension = {
  name: "comments",
  namespaces: {
    slash: "http://purl.org/rss/1.0/modules/slash/",
    wfw: "http://wellformedweb.org/CommentAPI/",
    thr: "http://purl.org/syndication/thread/1.0",
    // For a replies link.
    atom: ATOM_NAMESPACES,
  },
  feed: readComments,
  item: readComments,
};

function readComments(element: Element, reading: Reading, { links }: Draft): Comments | null {
  let count = element.first("slash:comments", asCount, reading) ?? element.first("thr:total", asCount, reading);
  let feedUrl = element.first("wfw:commentrss", asUrl, reading);
  for (const { rel, mimeType, url, replyCount } of links) {
    if (rel !== "replies") continue;
    count ??= replyCount;
    // Without a type, replies are an Atom feed (section 4).
    if (!mimeType?.includes("html")) feedUrl ??= url;
  }
  const targets = element.all("thr:in-reply-to");
  if (count === null && feedUrl === null && targets.length === 0) return null;
  const inReplyTo = collect([], targets, readTarget, reading);
  return count !== null || feedUrl || inReplyTo.length > 0 ? { count, feedUrl, inReplyTo } : null;
}

function asCount(element: Element, reading: Reading): number | null {
  // WordPress formats the count for display, as in 1,234 or 1.234.
  const count = wholeNumber(element.value()?.replace(/[,.\s](?=\d{3}\b)/g, "") ?? null);
  return count ?? unreadable(element, reading, "a whole number");
}

function readTarget(target: Element, reading: Reading): ReplyTarget | null {
  const guid = target.attribute("ref");
  const url = reading.url(target.attribute("href"), target);
  const feedUrl = reading.url(target.attribute("source"), target);
  return guid || url ? { guid, url, mimeType: target.attribute("type"), feedUrl } : null;
}
