import type { ParseOptions } from "@moonfeed/detect";
import type { Diagnostic, Feed, FeedErrorCode, Place } from "@moonfeed/model";
import type { Command } from "commander";
import { addReadFlags, examples, inputArgument, type ReadFlags, toParseOptions } from "../flags.ts";
import { type Input, parserOf, withInput } from "../input.ts";
import { printJson, printLines, printNotice } from "../output.ts";
import { MAX_DIAGNOSTICS } from "../read-feed.ts";

const EXIT_INVALID = 1;

/** These mean that there was no feed to judge. Whatever else the reader throws is a fault in a feed. */
const FAILURES: FeedErrorCode[] = [
  "EmptyInput",
  "UnknownFormat",
  "MalformedPrefix",
  "LimitExceeded",
  "InvalidInput",
  "InvalidOption",
  "Network",
];

interface Finding extends Place {
  code: string;
  severity: Diagnostic["severity"];
  message: string;
}

/** Declares `moonfeed validate`. */
export function addValidate(program: Command): void {
  addReadFlags(program.command("validate"), ["strict", "baseUrl", "encoding"])
    .description("list what is wrong with each feed; exit 1 if there is an error")
    .addArgument(inputArgument("<feeds...>"))
    .option("--json", "print the list as a JSON array")
    .addHelpText("after", examples("moonfeed validate feed.xml", "moonfeed validate --json feeds/*.xml"))
    .action(validate);
}

async function validate(feeds: string[], flags: ReadFlags & { json?: boolean }): Promise<void> {
  const all: (Finding & { file: string })[] = [];
  for (const feed of feeds) {
    await withInput(feed, async (input) => {
      const findings = await examine(input, toParseOptions(flags));
      all.push(...findings.map((finding) => ({ file: input.name, ...finding })));
      if (!flags.json) await printLines(findings.map((finding) => toLine(input.name, finding)));
      if (findings.length >= MAX_DIAGNOSTICS) printNotice(`${input.name}: the list stops at ${MAX_DIAGNOSTICS} faults`);
    });
  }
  if (flags.json) await printJson(all, 2);
  // A failure has set the status already, and outranks this one.
  if (all.some(isError)) process.exitCode ||= EXIT_INVALID;
}

async function examine(input: Input, options: ParseOptions): Promise<Finding[]> {
  const [parse, { FeedError }] = await Promise.all([parserOf(input, options.maxItems), import("../reader.ts")]);
  let listed: Finding[] = [];
  try {
    const feed = parse(options);
    listed = feed.diagnostics;
    // Warnings can fill the list and hide an error that comes later. Strict mode finds it.
    if (listed.length >= MAX_DIAGNOSTICS && !listed.some(isError)) parse({ ...options, strict: true });
    return [...listed, ...(await podcastFindings(feed))].slice(0, Math.max(listed.length, MAX_DIAGNOSTICS));
  } catch (error) {
    if (!(error instanceof FeedError) || FAILURES.includes(error.code)) throw error;
    const { code, path, line, column } = error;
    // An error's message ends in its place, which a finding gives apart.
    const place = new FeedError(code, "", { path, line, column }).message;
    const message = error.message.slice(0, error.message.length - place.length);
    return [...listed, { code, severity: "error", message, path, line, column }];
  }
}

async function podcastFindings(feed: Feed): Promise<Finding[]> {
  if (feed.podcast === null && feed.items.every(({ podcast }) => podcast === null)) return [];
  const { checkPodcast } = await import("../podcast-check.ts");
  return checkPodcast(feed);
}

function isError({ severity }: Finding): boolean {
  return severity === "error";
}

/** With no line to give, as in a JSON Feed, the columns stay numeric for tools and the path ends the message. */
function toLine(file: string, { line, column, severity, code, message, path }: Finding): string {
  const place = line === null && path ? ` (at ${path})` : "";
  return `${file}:${line ?? 0}:${column ?? 0} ${severity} ${code} ${message}${place}`;
}
