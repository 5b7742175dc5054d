import type { Link } from "@moonfeed/model";

/** A link with no title or language. */
export function link(url: string, rel: string, mimeType: string | null = null): Link {
  return { url, rel, mimeType, title: null, language: null, replyCount: null, repliedAt: null };
}
