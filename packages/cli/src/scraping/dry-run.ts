import { existsSync } from "node:fs";
import { join } from "node:path";
import { loadConfig, previewSource, type WatchConfig, type WatchSource } from "@moonfeed/watch/internal";
import { Failure, reportFailure } from "../failure.ts";
import { printJson, printLines, printNotice, printReport } from "../output.ts";
import { EXIT_SOURCE_FAILED } from "../watching/faults.ts";
import type { ConfigFlags } from "../watching/flags.ts";
import { interruptible } from "../watching/interrupt.ts";
import { withWatcher } from "../watching/open.ts";
import { describeFields, describeItem } from "./describe.ts";

/** The flags of `moonfeed scrape`. */
export type ScrapeFlags = ConfigFlags & { limit?: number; json?: boolean };

/** Prints what a source's first check would find, and on standard error how well its selectors fit. */
export async function dryRun(label: string, flags: ScrapeFlags): Promise<void> {
  const config = await loadConfig(flags.config);
  const source = await sourceOf(label, config);
  await interruptible(async (signal) => {
    try {
      const { items, fields, warnings, error } = await previewSource(source, config, { maxItems: flags.limit, signal });
      if (flags.json || !process.stdout.isTTY) for (const item of items) await printJson(item);
      else await printLines([...items.flatMap(describeItem), `${items.length} found. Nothing was stored.`]);
      if (fields) printReport(describeFields(fields, items));
      for (const warning of warnings) printNotice(`${label}: ${warning}`);
      if (error) throw error;
    } catch (error) {
      if (!signal.aborted) reportFailure(error, label);
      process.exitCode = signal.aborted ? signal.reason : EXIT_SOURCE_FAILED;
    }
  });
}

/** The store is opened only for a label that may be a subscription's. */
async function sourceOf(label: string, config: WatchConfig): Promise<WatchSource> {
  const listed = config.sources.find((one) => one.label === label);
  const hasStore = existsSync(join(config.store, "moonfeed.db"));
  const source = listed ?? (hasStore ? await withWatcher(config, {}, async (one) => one.source(label)) : undefined);
  if (source) return source;
  // What was typed is not repeated, since it may be a feed's address.
  const labels = config.sources.slice(0, 20).map((one) => JSON.stringify(one.label));
  throw new Failure("UnknownSource", `No source has that label. feeds.json has: ${labels.join(", ") || "none"}`);
}
