import type { Change } from "../../types.ts";
import { shorten } from "./line.ts";
import { messageOf } from "./message.ts";
import type { Post } from "./post.ts";

const MAX_HEADER = 150;
const MAX_TEXT = 3000;

/** A message for an incoming webhook. mrkdwn has no escape for `*` or `_`, so a feed's words go only where it is off. */
export function slackPost(change: Change): Post {
  const { title, link, source, summary } = messageOf(change);
  const heading = plainText(title, MAX_HEADER);
  const from = plainText(source, MAX_TEXT);
  // A bar would start the link's label.
  const address = link ? `<${escapeControls(link.href.replaceAll("|", "%7C"))}>` : "";
  const links = address && address.length <= MAX_TEXT ? [{ type: "mrkdwn", text: address, verbatim: true }] : [];
  const message = {
    // Notifications show this in place of the blocks.
    text: `${heading.text} (${from.text})`,
    mrkdwn: false,
    unfurl_links: false,
    unfurl_media: false,
    blocks: [
      { type: "header", text: heading },
      ...(summary ? [{ type: "section", text: plainText(summary, MAX_TEXT) }] : []),
      { type: "context", elements: [from, ...links] },
    ],
  };
  return { body: JSON.stringify(message) };
}

function plainText(line: string, max: number): { type: "plain_text"; text: string; emoji: false } {
  return { type: "plain_text", text: shorten(line, max, escapeControls), emoji: false };
}

/** Every mention and link starts with one of these. */
function escapeControls(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
