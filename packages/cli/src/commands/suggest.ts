import type { Command } from "commander";
import { examples, filled } from "../flags.ts";
import { printJson } from "../output.ts";

/** Declares `moonfeed suggest`. */
export function addSuggest(program: Command): void {
  program
    .command("suggest")
    .description("print an entry for feeds.json that scrapes a page; exit 1 if it has no list")
    .argument("<url>", "a page that lists items; https:// may be left out")
    .option("--label <name>", "the source's name (default: its host)", filled)
    .addHelpText("after", examples("moonfeed suggest example.org/news/ --label news"))
    .action(async (argument: string, { label }: { label?: string }) => {
      const entry = await (await import("../scraping/suggest-entry.ts")).suggestEntry(argument, label);
      if (entry) await printJson(entry, 2);
    });
}
