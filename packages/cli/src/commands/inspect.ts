import type { ParseOptions } from "@moonfeed/detect";
import type { Feed, FeedError, FeedItem } from "@moonfeed/model";
import type { Command } from "commander";
import { addReadFlags, examples, inputArgument, type ReadFlags, toParseOptions, wholeNumber } from "../flags.ts";
import { formatName } from "../format-name.ts";
import { type Input, parserOf, readBytes, withInput } from "../input.ts";
import { isJson, MemoryBudget } from "../memory.ts";
import { printLines } from "../output.ts";
import { noteRepairs } from "../read-feed.ts";

const ABSENT = "-";

/** A feed, and how many items it has in all. */
interface Counted {
  feed: Feed;
  count: number;
}

/** Declares `moonfeed inspect`. */
export function addInspect(program: Command): void {
  addReadFlags(program.command("inspect"), ["strict", "baseUrl", "encoding"])
    .description("print a summary of the feed and its first items")
    .addArgument(inputArgument())
    .option("--limit <n>", "list the first n items", wholeNumber, 5)
    .addHelpText("after", examples("moonfeed inspect feed.xml", "moonfeed inspect --limit 20 podcast.rss"))
    .action((feed: string, flags: ReadFlags) => withInput(feed, (input) => inspect(input, flags)));
}

async function inspect(input: Input, { limit = 0, ...flags }: ReadFlags): Promise<void> {
  // The limit only shortens the list: the count is of the whole feed.
  const bytes = await readBytes(input);
  const kept = {
    ...input,
    async *chunks() {
      yield bytes;
    },
  };
  const streams = !input.fetched && !isJson(bytes) && !(await new MemoryBudget("read").admits(bytes));
  // No body is shown, so none is sanitized.
  const options = { ...toParseOptions(flags), html: "none" } as const;
  const reading = streams ? countInStream(kept, options, limit) : readWhole(kept, options);
  const { feed, count } = await reading.catch(async (error: unknown) => {
    if (!isWebPage(error)) throw error;
    throw await (await import("../web-page.ts")).nameFeeds(kept, flags);
  });
  noteRepairs(input, feed.diagnostics, flags);
  const { formatRfc3339 } = await import("../reader.ts");
  await printLines([
    field("Format", formatName(feed)),
    field("Title", feed.title),
    field("Home", feed.homePageUrl),
    field("Feed URL", feed.feedUrl),
    field("Language", feed.language),
    field("Items", count),
    field("Updated", feed.updated),
    field("Updated UTC", feed.updatedAt && formatRfc3339(feed.updatedAt)),
    "",
    "Items:",
    ...feed.items.slice(0, limit).flatMap(describeItem),
  ]);
}

async function readWhole(input: Input, options: ParseOptions): Promise<Counted> {
  const feed = (await parserOf(input))(options);
  return { feed, count: feed.items.length };
}

/** For a feed that would not fit in memory: keeps only the items that are listed. */
async function countInStream(input: Input, options: ParseOptions, limit: number): Promise<Counted> {
  const { parseStream } = await import("../reader.ts");
  const stream = parseStream(input.chunks(), options);
  const items: FeedItem[] = [];
  let count = 0;
  for await (const item of stream) if (count++ < limit) items.push(item);
  return { feed: { ...(stream.feed as Feed), items }, count };
}

function isWebPage(error: unknown): boolean {
  const { code, message } = error as FeedError;
  return code === "UnknownFormat" && message.includes("an HTML page");
}

function describeItem(item: FeedItem, index: number): string[] {
  const details = [
    field("ID", item.id),
    field("URL", item.url),
    field("Published", item.published),
    field("Categories", item.categories.join(", ") || null),
  ];
  return [`${index + 1}. ${item.title ?? ABSENT}`, ...details.map((line) => `   ${line}`)];
}

function field(label: string, value: string | number | null): string {
  return `${label}: ${value ?? ABSENT}`;
}
