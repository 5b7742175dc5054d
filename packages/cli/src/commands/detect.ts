import type { Command } from "commander";
import { addReadFlags, examples, inputArgument, type ReadFlags } from "../flags.ts";
import { formatName } from "../format-name.ts";
import { type Input, readBytes, withInput } from "../input.ts";
import { printLines } from "../output.ts";

/** Declares `moonfeed detect`. */
export function addDetect(program: Command): void {
  addReadFlags(program.command("detect"), ["encoding"])
    .description("print the feed's format and version")
    .addArgument(inputArgument())
    .addHelpText("after", examples("moonfeed detect feed.xml", "curl -s https://example.org/feed | moonfeed detect -"))
    .action((feed: string, flags: ReadFlags) => withInput(feed, (input) => printFormat(input, flags)));
}

async function printFormat(input: Input, { encoding }: ReadFlags): Promise<void> {
  const { detect } = await import("@moonfeed/detect");
  await printLines([formatName(detect(await readBytes(input), { encoding }))]);
}
