import type { Change } from "../../types.ts";
import { messageOf } from "./message.ts";
import type { Post } from "./post.ts";

/** Plain text for a topic's URL. At three bytes a unit, the title stays under ntfy's 1,024 bytes and the body under 4,096. */
export function ntfyPost(change: Change): Post {
  const { title, link, source, summary } = messageOf(change);
  return {
    body: [summary, source, link?.href].filter(Boolean).join("\n"),
    headers: {
      "content-type": "text/plain; charset=utf-8",
      title: encodeHeader(title),
      ...(link && { click: encodeHeader(link.href) }),
    },
  };
}

/** ntfy decodes RFC 2047 in every header. So text that looks encoded is encoded too, and comes out as it went in. */
function encodeHeader(text: string): string {
  return /[^ -~]|=\?/.test(text) ? `=?UTF-8?B?${Buffer.from(text).toString("base64")}?=` : text;
}
