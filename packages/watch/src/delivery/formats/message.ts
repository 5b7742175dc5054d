import { parseWebUrl } from "@moonfeed/core/internal";
import { htmlToText } from "@moonfeed/html";
import type { FeedItem } from "@moonfeed/model";
import type { Change } from "../../types.ts";
import { oneLine, shorten } from "./line.ts";

/** What a chat is told of a change. Each text is one line, not yet escaped. Only the summary can be empty. */
export interface Message {
  title: string;
  link: URL | null;
  source: string;
  summary: string;
}

const MAX_TITLE = 250;
/** For a title that is taken from the text. */
const MAX_OPENING = 80;
const MAX_SOURCE = 100;
const MAX_SUMMARY = 300;
/** Discord refuses a link of over 2,048 characters, and ntfy's message must hold it too. */
const MAX_LINK = 2000;

/** The parts of a readable message. */
export function messageOf({ change, item, feedTitle, source }: Change): Message {
  const text = textOf(item);
  const title = oneLine(item.title ?? "") || shorten(text, MAX_OPENING) || "Untitled";
  return {
    title: shorten(change === "updated" ? `Updated: ${title}` : title, MAX_TITLE),
    link: linkOf(item),
    source: shorten(oneLine(feedTitle) || oneLine(source) || "Untitled feed", MAX_SOURCE),
    summary: text === title ? "" : shorten(text, MAX_SUMMARY),
  };
}

function textOf({ summary, contentText, contentHtml }: FeedItem): string {
  return oneLine(summary ?? "") || oneLine(contentText ?? "") || oneLine(htmlToText(contentHtml ?? ""));
}

/** Many episodes have no page, only their audio. A link that is too long is passed over, since a part of it leads nowhere. */
function linkOf({ url, externalUrl, attachments }: FeedItem): URL | null {
  const links = [url, externalUrl, attachments[0]?.url].map((text) => (text ? parseWebUrl(text) : null));
  return links.find((link) => link !== null && link.href.length <= MAX_LINK) ?? null;
}
