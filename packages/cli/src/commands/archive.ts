import type { Command } from "commander";
import type { ArchiveFlags } from "../archive.ts";
import {
  absoluteUrl,
  addReadFlags,
  examples,
  filled,
  formatOption,
  inputArgument,
  positiveNumber,
  secretOption,
} from "../flags.ts";
import { withInput } from "../input.ts";

/** Declares `moonfeed archive`. */
export function addArchive(program: Command): void {
  addReadFlags(program.command("archive"), ["strict", "rawHtml", "baseUrl", "encoding"])
    .description("cut a long feed into a short current one and linked archives (RFC 5005)")
    .addArgument(inputArgument())
    .requiredOption("--page-size <n>", "the number of items in each file", positiveNumber)
    .requiredOption("-o, --output <folder>", "the folder to write the files to", filled)
    .option("--feed-url <url>", "the address that the current feed will have; by default the feed's own", absoluteUrl)
    .addOption(formatOption("the format to write; by default the feed's"))
    .addOption(secretOption())
    .addHelpText(
      "after",
      examples("moonfeed archive all.xml --page-size 50 --feed-url https://example.org/feed.xml -o public"),
    )
    .action((argument: string, flags: ArchiveFlags) =>
      withInput(argument, async (input) => (await import("../archive.ts")).archive(input, flags)),
    );
}
