import type { Feed, FeedItem } from "@moonfeed/model";
import type { Command } from "commander";
import { reportFailure } from "../failure.ts";
import { addReadFlags, examples, inputArgument, type ReadFlags } from "../flags.ts";
import { type Input, readBytes, withInput } from "../input.ts";
import { MemoryBudget } from "../memory.ts";
import { printJson, printLines } from "../output.ts";
import { readFeed } from "../read-feed.ts";

const EXIT_CHANGED = 1;

interface DiffFlags extends ReadFlags {
  json?: boolean;
  exitCode?: boolean;
}

/** Declares `moonfeed diff`. */
export function addDiff(program: Command): void {
  addReadFlags(program.command("diff"), ["strict", "baseUrl", "encoding"])
    .description("list the items that a feed has gained or changed")
    .addArgument(inputArgument("<old>"))
    .addArgument(inputArgument("<new>"))
    .option("--json", 'print { "added": [...], "updated": [...] } with the whole items')
    .option("--exit-code", "exit 1 if anything was added or updated")
    .addHelpText("after", examples("moonfeed diff yesterday.xml https://example.org/feed.xml"))
    .action(diff);
}

async function diff(oldName: string, newName: string, flags: DiffFlags): Promise<void> {
  const { diffFeeds } = await import("../compare.ts");
  const inputs: Input[] = [];
  for (const name of [oldName, newName]) await withInput(name, async (input) => inputs.push(input));
  // Both are read as if from one URL, or each relative link in a saved copy would count as a change.
  const response = inputs.findLast((input) => input.fetched)?.fetched;
  const feeds: Feed[] = [];
  const budget = new MemoryBudget("read");
  for (const input of inputs) {
    try {
      feeds.push(await readFeed(response ? await asIfFrom(response, input) : input, flags, budget));
    } catch (error) {
      reportFailure(error, input.name);
    }
  }
  const [before, after] = feeds;
  if (!before || !after) return;
  const { added, updated } = diffFeeds(before, after);
  if (flags.json) await printJson({ added, updated }, 2);
  else await printLines([...added.map(describe("added  ")), ...updated.map(describe("updated"))]);
  if (flags.exitCode && added.length + updated.length > 0) process.exitCode = EXIT_CHANGED;
}

async function asIfFrom({ url, resource }: NonNullable<Input["fetched"]>, input: Input): Promise<Input> {
  const own = input.fetched?.resource ?? { ...resource, headers: {}, body: await readBytes(input), isKnownWhole: true };
  return { ...input, fetched: { url: input.fetched?.url ?? url, resource: { ...own, url: resource.url } } };
}

function describe(change: string): (item: FeedItem) => string {
  return ({ title, url, id }) => [change, title, url ?? id].filter(Boolean).join("  ");
}
