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
  wholeNumber,
} from "../flags.ts";
import { type Input, withInput, withoutFetchedAddress } from "../input.ts";

interface MergeFlags extends ReadFlags {
  to?: FeedFormat;
  title?: string;
  homeUrl?: string;
  feedUrl?: string;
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
    .addOption(outputOption())
    .addHelpText("after", examples('moonfeed merge feeds/*.xml --title "Planet" --limit 50 --to atom -o planet.xml'))
    .action(merge);
}

async function merge(names: string[], { limit, ...flags }: MergeFlags): Promise<void> {
  const { mergeFeeds } = await import("../compare.ts");
  const { readToPublish } = await import("../read-to-publish.ts");
  const { publish } = await import("../publish.ts");
  const feeds: Feed[] = [];
  const inputs: Input[] = [];
  for (const name of names) {
    await withInput(name, async (input) => {
      feeds.push(await readToPublish(input, flags));
      inputs.push(input);
    });
  }
  // Each failure has been reported. A result without that feed's items must not replace one that has them.
  if (feeds.length < names.length) return;
  const merged = mergeFeeds(feeds, {
    maxItems: limit,
    title: flags.title,
    homePageUrl: flags.homeUrl,
    feedUrl: flags.feedUrl,
  });
  // One feed can name the address of another, as its source.
  const published = { ...(await withoutFetchedAddress(merged, inputs)), feedUrl: merged.feedUrl };
  await publish(published, flags.to ?? merged.format, flags.output);
}
