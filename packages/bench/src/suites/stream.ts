import { Readable } from "node:stream";
import { generateFeed, inChunks } from "../generate.ts";
import { type Contender, eachFile, type Suite, type Task } from "../suite.ts";

/** What a file stream delivers at a time. */
const FILE_CHUNK = 65_536;
const ITEM_BYTES = 4_000;
const ITEMS_IN_50_MB = 12_500;
const ITEMS_IN_500_MB = 125_000;

async function count(items: AsyncIterable<unknown>): Promise<number> {
  let total = 0;
  for await (const _ of items) total++;
  return total;
}

/** A reader that lost items would only look fast. */
function checkedTask(items: number, itemBytes: number, read: Task["run"]): Task {
  const run = async () => {
    const found = await read();
    if (found !== items) throw new Error(`Read ${found} of ${items} items`);
    return found;
  };
  return { size: items * itemBytes, run };
}

function streamed(items: number, itemBytes: number, chunkBytes: number): Contender {
  return async () => {
    const { parseStream } = await import("moonfeed");
    const source = () => inChunks(generateFeed(items, itemBytes), chunkBytes);
    return [checkedTask(items, itemBytes, () => count(parseStream(source())))];
  };
}

function whole(items: number, itemBytes: number): Contender {
  return async () => {
    const { parse } = await import("moonfeed");
    const bytes = Buffer.concat([...generateFeed(items, itemBytes)]);
    return [checkedTask(items, itemBytes, () => parse(bytes).items.length)];
  };
}

/** `parseStream`: its memory, its cost beside `parse`, its growth with one item's size, and its peer. */
export default [
  {
    title: "500 MB of 4 KB items",
    generated: true,
    once: true,
    contenders: { parseStream: streamed(ITEMS_IN_500_MB, ITEM_BYTES, FILE_CHUNK) },
  },
  {
    title: "50 MB of the same items, streamed and whole",
    generated: true,
    contenders: {
      parseStream: streamed(ITEMS_IN_50_MB, ITEM_BYTES, FILE_CHUNK),
      parse: whole(ITEMS_IN_50_MB, ITEM_BYTES),
    },
  },
  {
    title: "One item in 1 KB chunks: linear time is 1x, quadratic 0.1x",
    generated: true,
    contenders: { "20 MB": streamed(1, 20e6, 1_000), "2 MB": streamed(1, 2e6, 1_000) },
  },
  {
    title: "The folder's feeds, as Node streams of UTF-8",
    // feedparser reads only UTF-8, so both get the decoded text in it, and MoonFeed is told so.
    contenders: {
      parseStream: overStreams(async () => {
        const { parseStream } = await import("moonfeed");
        return (source) => parseStream(source, { encoding: "utf-8" });
      }),
      feedparser: overStreams(async () => {
        const { default: FeedParser } = await import("feedparser");
        return (source) => source.pipe(new FeedParser());
      }),
      parse: inUtf8(
        eachFile(async () => {
          const { parse } = await import("moonfeed");
          return ({ bytes }) => parse(bytes, { encoding: "utf-8" }).items.length;
        }),
      ),
    },
  },
] satisfies Suite;

function overStreams(load: () => Promise<(source: Readable) => AsyncIterable<unknown>>): Contender {
  const contender = eachFile(async () => {
    const read = await load();
    return ({ bytes }) => count(read(Readable.from(inChunks([bytes], FILE_CHUNK))));
  });
  return inUtf8(contender);
}

function inUtf8(contender: Contender): Contender {
  return (files) => contender(files.map((file) => ({ ...file, bytes: Buffer.from(file.text) })));
}
