import { writeFeed } from "@moonfeed/detect";
import { lostFields } from "@moonfeed/edit";
import type { Feed, FeedFormat } from "@moonfeed/model";
import { formatName } from "./format-name.ts";
import { printNotice } from "./output.ts";
import { save } from "./save.ts";

/** Writes a feed, and names on standard error what the format cannot carry. */
export async function publish(feed: Feed, format: FeedFormat, output: string | undefined): Promise<void> {
  const document = writeFeed(feed, format);
  noteLost(format, lostFields(feed, format, document));
  await save(output, document);
}

/** Names on standard error the fields that a format could not carry, if any. */
export function noteLost(format: FeedFormat, lost: string[]): void {
  if (lost.length > 0) printNotice(`${formatName({ format, version: null })} cannot carry: ${lost.join(", ")}`);
}
