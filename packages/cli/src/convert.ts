import { convertedFeed } from "@moonfeed/edit/internal";
import type { FeedFormat } from "@moonfeed/model";
import type { ReadFlags } from "./flags.ts";
import type { Input } from "./input.ts";
import { keepPrivate } from "./keep-private.ts";
import { printNotice } from "./output.ts";
import { publish } from "./publish.ts";
import { readToPublish } from "./read-to-publish.ts";

/** The flags of `moonfeed convert`. */
export interface ConvertFlags extends ReadFlags {
  to: FeedFormat;
  feedUrl?: string;
  secret?: string[];
  output?: string;
}

/** Does the work of `moonfeed convert`. */
export async function convert(input: Input, flags: ConvertFlags): Promise<void> {
  const feed = await keepPrivate(await readToPublish(input, flags), input, [input], flags.secret);
  const converted = convertedFeed(feed, flags.to, flags.feedUrl);
  const { title, homePageUrl } = converted;
  if (title !== feed.title) printNotice(`${input.name}: it has no title, so it is called ${title}`);
  if (homePageUrl !== feed.homePageUrl) printNotice(`${input.name}: it has no link, so ${homePageUrl} stands in`);
  await publish(converted, flags.to, flags.output);
}
