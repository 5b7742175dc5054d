import type { SourceStatus } from "@moonfeed/watch";
import type { Command } from "commander";
import { toSafeLine } from "../escape.ts";
import { examples } from "../flags.ts";
import { printJson, printLines } from "../output.ts";
import { describeFault } from "../watching/faults.ts";
import { addSourceFlags, feedsArgument, type SourceFlags } from "../watching/flags.ts";

const COLUMNS: Record<string, (status: SourceStatus) => string> = {
  SOURCE: ({ label }) => label,
  KIND: ({ kind }) => kind,
  HEALTH: ({ health }) => health,
  ITEMS: ({ itemCount }) => String(itemCount),
  PENDING: ({ pending }) => String(pending),
  "LAST CHECK": ({ lastCheckAt }) => formatTime(lastCheckAt),
  "NEXT CHECK": ({ nextCheckAt }) =>
    nextCheckAt !== null && nextCheckAt <= Date.now() ? "due" : formatTime(nextCheckAt),
  ORIGIN: ({ origin }) => origin,
};

/** Declares `moonfeed status`. */
export function addStatus(program: Command): void {
  addSourceFlags(program.command("status"))
    .description("print how each source is doing")
    .addArgument(feedsArgument())
    .option("--json", "print JSON")
    .addHelpText("after", examples("moonfeed status", "moonfeed status --json subscriptions.opml"))
    .action(printStatus);
}

async function printStatus(feeds: string[], flags: SourceFlags & { json?: boolean }): Promise<void> {
  const { chooseSources } = await import("../watching/sources.ts");
  const { openWatcher } = await import("@moonfeed/watch");
  const config = await chooseSources(feeds, flags);
  if (!config) return;
  const watcher = await openWatcher(config);
  const statuses = await watcher.status().finally(() => watcher.close());
  if (flags.json) await printJson(statuses, 2);
  else {
    const faults = statuses.flatMap(({ label, error }) => (error ? describeFault(error, label) : []));
    await printLines([...formatTable(statuses), ...(faults.length > 0 ? ["", ...faults] : [])]);
  }
}

function formatTable(statuses: SourceStatus[]): string[] {
  const headings = Object.keys(COLUMNS);
  const rows = [headings, ...statuses.map((status) => Object.values(COLUMNS).map((cell) => toSafeLine(cell(status))))];
  const widths = headings.map((_, column) => rows.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

function formatTime(time: number | null): string {
  return time === null ? "-" : new Date(time).toISOString().replace(/\.\d+/, "");
}
