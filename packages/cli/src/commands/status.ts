import type { SourceStatus, TargetStatus } from "@moonfeed/watch/internal";
import type { Command } from "commander";
import { toSafeLine } from "../escape.ts";
import { examples } from "../flags.ts";
import { printJson, printLines } from "../output.ts";
import { describeFault, EXIT_SOURCE_FAILED } from "../watching/faults.ts";
import { addSourceFlags, feedsArgument, type SourceFlags } from "../watching/flags.ts";

type Columns<Row> = Record<string, (row: Row) => string>;

const SOURCE_COLUMNS: Columns<SourceStatus> = {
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

const TARGET_COLUMNS: Columns<TargetStatus> = {
  TARGET: ({ name }) => name,
  PENDING: ({ pending }) => String(pending),
  "SET ASIDE": ({ setAside }) => String(setAside),
  "PAUSED UNTIL": ({ pausedUntil }) => formatTime(pausedUntil),
};

/** Declares `moonfeed status`. */
export function addStatus(program: Command): void {
  addSourceFlags(program.command("status"))
    .description("print how each source and target is doing")
    .addArgument(feedsArgument())
    .option("--json", "print JSON")
    .option("--check", "exit 1 if a source or a target is failing")
    .addHelpText("after", examples("moonfeed status", "moonfeed status --json subscriptions.opml"))
    .action(printStatus);
}

async function printStatus(feeds: string[], flags: SourceFlags & { json?: boolean; check?: boolean }): Promise<void> {
  const { chooseSources } = await import("../watching/sources.ts");
  const { withWatcher } = await import("../watching/open.ts");
  const config = await chooseSources(feeds, flags);
  if (!config) return;
  const [sources, targets] = await withWatcher(config, {}, (watcher) =>
    Promise.all([watcher.status(), watcher.targets()]),
  );
  const enabled = sources.filter(({ health }) => health !== "disabled");
  const faults = [
    ...enabled.flatMap(({ label, error }) => (error ? describeFault(error, label) : [])),
    ...targets.flatMap(({ name, error }) => (error ? describeFault(error, name) : [])),
  ];
  if (flags.check && faults.length > 0) process.exitCode = EXIT_SOURCE_FAILED;
  if (flags.json) return void (await printJson(sources, 2));
  const warnings = enabled.flatMap(({ label, warning }) => (warning ? `${label}: ${warning}` : []));
  const hint = targets.some(({ setAside }) => setAside > 0)
    ? ['"moonfeed retry" queues the changes that are set aside again.']
    : [];
  const sections = [targets.length > 0 ? formatTable(TARGET_COLUMNS, targets) : [], [...faults, ...warnings, ...hint]];
  await printLines([
    ...formatTable(SOURCE_COLUMNS, sources),
    ...sections.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])),
  ]);
}

function formatTable<Row>(columns: Columns<Row>, statuses: Row[]): string[] {
  const headings = Object.keys(columns);
  const rows = [headings, ...statuses.map((status) => Object.values(columns).map((cell) => toSafeLine(cell(status))))];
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
