import type { Feed, FeedFormat } from "@moonfeed/model";
import type { Command } from "commander";
import {
  absoluteUrl,
  addReadFlags,
  examples,
  formatOption,
  inputArgument,
  outputOption,
  type ReadFlags,
  secretOption,
  wholeNumber,
} from "../flags.ts";
import { type Input, withInput } from "../input.ts";
import { MemoryBudget } from "../memory.ts";

interface MergeFlags extends ReadFlags {
  to?: FeedFormat;
  title?: string;
  homeUrl?: string;
  feedUrl?: string;
  secret?: string[];
  output?: string;
}

/** Declares `moonfeed merge`. */
export function addMerge(program: Command): void {
  addReadFlags(program.command("merge"), ["strict", "rawHtml", "encoding"])
    .description("merge feeds into one: newest first, each item once")
    .addArgument(inputArgument("<feeds...>"))
    .addOption(formatOption("the format to write; by default the first feed's"))
    .option("--title <text>", "its title; by default the feeds' titles")
    .option("--home-url <url>", "its home page; by default the first feed's", absoluteUrl)
    .option("--feed-url <url>", "the address that it will have", absoluteUrl)
    .option("--limit <n>", "keep only the newest n items", wholeNumber)
    .addOption(secretOption())
    .addOption(outputOption())
    .addHelpText("after", examples('moonfeed merge feeds/*.xml --title "Planet" --limit 50 --to atom -o planet.xml'))
    .action(merge);
}

async function merge(names: string[], { limit, ...flags }: MergeFlags): Promise<void> {
  const { mergeFeeds } = await import("../compare.ts");
  const { readToPublish } = await import("../read-to-publish.ts");
  const { publish } = await import("../publish.ts");
  const { keepPrivate } = await import("../keep-private.ts");
  const read = new Map<Input, Feed>();
  const budget = new MemoryBudget("rewrite");
  for (const name of names) {
    await withInput(name, async (input) => read.set(input, await readToPublish(input, flags, budget)));
  }
  // Each failure has been reported. A result without that feed's items must not replace one that has them.
  if (read.size < names.length) return;
  const feeds: Feed[] = [];
  // One feed can name the address of another, as its source.
  for (const [input, feed] of read) feeds.push(await keepPrivate(feed, input, [...read.keys()], flags.secret));
  const merged = mergeFeeds(feeds, {
    maxItems: limit,
    fetchedFrom: [...read.keys()].map(({ fetched }) => fetched?.url),
    title: flags.title,
    homePageUrl: flags.homeUrl,
    feedUrl: flags.feedUrl,
  });
  await publish(merged, flags.to ?? merged.format, flags.output);
}
