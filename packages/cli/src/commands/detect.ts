import type { Command } from "commander";
import { addReadFlags, examples, inputArgument, type ReadFlags } from "../flags.ts";
import { formatName } from "../format-name.ts";
import { type Input, parserOf, readBytes, withInput } from "../input.ts";
import { printLines } from "../output.ts";

/** Declares `moonfeed detect`. */
export function addDetect(program: Command): void {
  addReadFlags(program.command("detect"), ["encoding"])
    .description("print the feed's format and version")
    .addArgument(inputArgument())
    .addHelpText("after", examples("moonfeed detect feed.xml", "moonfeed detect https://example.org/feed"))
    .action((feed: string, flags: ReadFlags) => withInput(feed, (input) => printFormat(input, flags)));
}

async function printFormat(input: Input, { encoding }: ReadFlags): Promise<void> {
  const { detect } = await import("../reader.ts");
  const found = input.fetched
    ? (await parserOf(input))({ encoding, maxItems: 0 })
    : detect(await readBytes(input), { encoding });
  await printLines([formatName(found)]);
}
