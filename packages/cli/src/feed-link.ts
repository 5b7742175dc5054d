import type { FeedLink } from "@moonfeed/fetch/internal";
import { formatName } from "./format-name.ts";

/** A feed in one line: its URL first, for `cut`, then its format and title where they are known. */
export function describeFeedLink({ url, format, title }: FeedLink): string {
  return [url, format && formatName({ format, version: null }), title].filter(Boolean).join("  ");
}
