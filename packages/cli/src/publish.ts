import { lostFields, writeFeed } from "@moonfeed/detect";
import type { Feed, FeedFormat } from "@moonfeed/model";
import { formatName } from "./format-name.ts";
import { printNotice } from "./output.ts";
import { save } from "./save.ts";

/** Writes a feed, and names on standard error what the format cannot carry. */
export async function publish(feed: Feed, format: FeedFormat, output: string | undefined): Promise<void> {
  const document = writeFeed(feed, format);
  const lost = lostFields(feed, format, document);
  if (lost.length > 0) printNotice(`${formatName({ format, version: null })} cannot carry: ${lost.join(", ")}`);
  await save(output, document);
}
