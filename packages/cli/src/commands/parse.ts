import type { Command } from "commander";
import { addReadFlags, examples, inputArgument, type ReadFlags, toParseOptions } from "../flags.ts";
import { type Input, withInput } from "../input.ts";
import { printFeedJson, printJson } from "../output.ts";
import { noteRepairs, readFeed } from "../read-feed.ts";

/** Declares `moonfeed parse`. */
export function addParse(program: Command): void {
  addReadFlags(program.command("parse"))
    .description("print the whole model as JSON")
    .addArgument(inputArgument())
    .option("--ndjson", "stream the items, one a line, from a feed of any size")
    .addHelpText(
      "after",
      examples("moonfeed parse podcast.rss | jq .podcast", "gunzip -c archive.xml.gz | moonfeed parse --ndjson -"),
    )
    .action((feed: string, flags: ReadFlags & { ndjson?: boolean }) =>
      withInput(feed, (input) => (flags.ndjson ? streamItems(input, flags) : printModel(input, flags))),
    );
}

async function printModel(input: Input, flags: ReadFlags): Promise<void> {
  await printFeedJson(await readFeed(input, flags));
}

async function streamItems(input: Input, flags: ReadFlags): Promise<void> {
  if (input.fetched) {
    for (const item of (await readFeed(input, flags)).items) if (!(await printJson(item))) break;
    return;
  }
  const { parseStream } = await import("../reader.ts");
  const items = parseStream(input.chunks(), toParseOptions(flags));
  for await (const item of items) {
    if (!(await printJson(item))) break;
  }
  noteRepairs(input, items.feed?.diagnostics ?? [], flags);
}
