import { type Command, InvalidArgumentError } from "commander";
import type { AddFlags } from "../add.ts";
import {
  absoluteUrl,
  addReadFlags,
  examples,
  inputArgument,
  outputOption,
  positiveNumber,
  wholeNumber,
} from "../flags.ts";
import { withInput } from "../input.ts";

/** Declares `moonfeed add`. */
export function addAdd(program: Command): void {
  addReadFlags(program.command("add"), ["encoding"])
    .description("put a new entry on top of a feed, and leave the rest of the file as it is")
    .addArgument(inputArgument())
    .requiredOption("--title <text>", "the entry's title", notBlank)
    .requiredOption("--url <url>", "its address", absoluteUrl)
    .option("--summary <text>", "a plain-text summary")
    .option("--content-file <file>", "its body: HTML, or plain text if the name ends in .txt or .md")
    .option("--category <name>", "a category; may be repeated", (name, names: string[] = []) => [...names, name])
    .option("--id <id>", "its id; by default its URL", notBlank)
    .option("--date <date>", "its date; by default now")
    .option("--keep <n>", "keep only the newest n entries", positiveNumber)
    .option("--max-age <days>", "remove entries older than this", positiveNumber)
    .option("--full <n>", "keep only the first n bodies, and summaries for the rest", wholeNumber)
    .addOption(outputOption())
    .addHelpText(
      "after",
      examples('moonfeed add feed.xml --title "Version 2" --url https://example.org/2 --keep 20 -o feed.xml'),
    )
    .action((argument: string, flags: AddFlags) =>
      withInput(argument, async (input) => (await import("../add.ts")).add(input, flags)),
    );
}

function notBlank(value: string): string {
  if (value.trim() === "") throw new InvalidArgumentError("Give some text.");
  return value.trim();
}
