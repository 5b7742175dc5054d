import type { Command } from "commander";
import type { ConvertFlags } from "../convert.ts";
import {
  absoluteUrl,
  addReadFlags,
  examples,
  formatOption,
  inputArgument,
  outputOption,
  secretOption,
} from "../flags.ts";
import { withInput } from "../input.ts";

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
      withInput(argument, async (input) => (await import("../convert.ts")).convert(input, flags)),
    );
}
