import type { FeedFormat } from "@moonfeed/model";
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
} from "../flags.ts";
import { withInput } from "../input.ts";

interface ConvertFlags extends ReadFlags {
  to: FeedFormat;
  feedUrl?: string;
  secret?: string[];
  output?: string;
}

/** Declares `moonfeed convert`. */
export function addConvert(program: Command): void {
  addReadFlags(program.command("convert"), ["strict", "rawHtml", "baseUrl", "encoding", "limit"])
    .description("write a feed in another format")
    .addArgument(inputArgument())
    .addOption(formatOption("the format to write").makeOptionMandatory())
    .option("--feed-url <url>", "the address that the result will have", absoluteUrl)
    .addOption(secretOption())
    .addOption(outputOption())
    .addHelpText(
      "after",
      examples("moonfeed convert feed.xml --to json", "moonfeed convert feed.json --to atom -o atom.xml"),
    )
    .action((argument: string, flags: ConvertFlags) =>
      withInput(argument, async (input) => {
        const { readToPublish } = await import("../read-to-publish.ts");
        const { publish } = await import("../publish.ts");
        const { keepPrivate } = await import("../keep-private.ts");
        const { withRequiredFields } = await import("../derive-required.ts");
        const feed = await keepPrivate(await readToPublish(input, flags), input, [input], flags.secret);
        // A self link names its format, so the old one gives way to one that the writer makes.
        const links = feed.links.filter(({ rel }) => rel !== "self" || (feed.format === flags.to && !flags.feedUrl));
        const moved = { ...feed, feedUrl: flags.feedUrl ?? feed.feedUrl, links };
        await publish(withRequiredFields(moved, flags.to, input), flags.to, flags.output);
      }),
    );
}
