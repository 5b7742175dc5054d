import type { Change } from "../../types.ts";
import { shorten } from "./line.ts";
import { messageOf } from "./message.ts";
import type { Post } from "./post.ts";

const MAX_TITLE = 256;
const MAX_FOOTER = 2048;
/** Markdown within a line, mentions, the colon that would make a URL a link, and what starts a heading or a list. */
const MARKUP = /[\\*_~`|[\]<>@]|:(?=\/\/)|^[#+-]|(?<=^\d+)\.(?= )/g;
/** Discord refuses the whole message if an embed's link has another kind of host, such as `wiki`. */
const FULL_HOST = /^(?:[a-z\d-]+\.)+[a-z\d-]+$/;

/** One embed. A message is too short to reach the limits of its description and of its total. */
export function discordPost(change: Change): Post {
  const { title, link, source, summary } = messageOf(change);
  const isLinkable = link !== null && FULL_HOST.test(link.hostname);
  const embed = {
    title: shorten(title, MAX_TITLE, escapeMarkup),
    url: isLinkable ? link.href : undefined,
    description: escapeMarkup(summary) || undefined,
    // A footer is never read as Markdown, so it would show the backslashes.
    footer: { text: link && !isLinkable ? shorten(`${source} ${link.href}`, MAX_FOOTER) : source },
  };
  return { body: JSON.stringify({ embeds: [embed], allowed_mentions: { parse: [] } }) };
}

function escapeMarkup(line: string): string {
  return line.replace(MARKUP, "\\$&");
}
