import type { Command } from "commander";
import { examples, wholeNumber } from "../flags.ts";
import type { ScrapeFlags } from "../scraping/dry-run.ts";
import { configOption } from "../watching/flags.ts";

/** Declares `moonfeed scrape`. */
export function addScrape(program: Command): void {
  program
    .command("scrape")
    .description("try a source's selectors, paths or script, and store nothing")
    .argument("<label>", "a source in feeds.json, or a subscription")
    .addOption(configOption())
    .option("--limit <n>", "take this many items (default: its max-length)", wholeNumber)
    .option("--json", "print an item a line as JSON, on a terminal too")
    .addHelpText("after", examples("moonfeed scrape news --config ./feeds", "moonfeed scrape news --limit 5 | jq .url"))
    .action(async (label: string, flags: ScrapeFlags) => (await import("../scraping/dry-run.ts")).dryRun(label, flags));
}
