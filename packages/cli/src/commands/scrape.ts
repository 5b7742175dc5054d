import type { FeedItem } from "@moonfeed/model";
import type { Command } from "commander";
import { Failure, reportFailure } from "../failure.ts";
import { examples, wholeNumber } from "../flags.ts";
import { printJson, printLines } from "../output.ts";
import { EXIT_SOURCE_FAILED } from "../watching/faults.ts";
import { type ConfigFlags, configOption } from "../watching/flags.ts";

const SUMMARY_LENGTH = 200;

type Flags = ConfigFlags & { limit?: number; json?: boolean };

/** Declares `moonfeed scrape`. */
export function addScrape(program: Command): void {
  program
    .command("scrape")
    .description("try a source's selectors or script, and store nothing")
    .argument("<label>", "a source in feeds.json")
    .addOption(configOption())
    .option("--limit <n>", "take this many items (default: as many as a first check)", wholeNumber)
    .option("--json", "print an item a line as JSON, on a terminal too")
    .addHelpText(
      "after",
      examples("moonfeed scrape news --config ./feeds", "moonfeed scrape news --limit 50 | jq .url"),
    )
    .action(dryRun);
}

async function dryRun(label: string, flags: Flags): Promise<void> {
  const { loadConfig, previewSource } = await import("@moonfeed/watch");
  const { interruptible } = await import("../watching/interrupt.ts");
  const config = await loadConfig(flags.config);
  const source = config.sources.find((one) => one.label === label);
  if (!source) {
    // What was typed is not repeated, since it may be a feed's address.
    const labels = config.sources.slice(0, 20).map((one) => JSON.stringify(one.label));
    throw new Failure("UnknownSource", `No source has that label. feeds.json has: ${labels.join(", ") || "none"}`);
  }
  await interruptible(async (signal) => {
    let items: FeedItem[];
    try {
      items = await previewSource(source, config, { maxItems: flags.limit, signal });
    } catch (error) {
      if (!signal.aborted) reportFailure(error, label);
      process.exitCode = signal.aborted ? signal.reason : EXIT_SOURCE_FAILED;
      return;
    }
    if (flags.json || !process.stdout.isTTY) for (const item of items) await printJson(item);
    else await printLines([...items.flatMap(describe), `${items.length} found. Nothing was stored.`]);
  });
}

/** What is missing is shown too: it is what the user has to fix. */
function describe({ title, url, published, publishedAt, summary }: FeedItem, index: number): string[] {
  const unread = published === null ? "-" : `${published} (not readable as a date)`;
  return [
    `${index + 1}. ${title ?? "(no title)"}`,
    `   Link: ${url ?? "-"}`,
    `   Date: ${publishedAt ? new Date(publishedAt.unixSeconds * 1000).toUTCString() : unread}`,
    `   Text: ${summary?.slice(0, SUMMARY_LENGTH) ?? "-"}`,
    "",
  ];
}
