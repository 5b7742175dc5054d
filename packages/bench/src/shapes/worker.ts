import { once } from "node:events";
import * as moonfeed from "moonfeed";
import { cpuSeconds, peakBytes } from "../usage.ts";
import { loadShapes, type Shape } from "./shape.ts";

/** What one fresh process does with one shape. */
export interface ShapeJob {
  module: string | undefined;
  name: string;
  sizes: number[];
  /** Only the ways whose name matches this. */
  ways: string;
}

/** The cost of each way of handling one document. */
export interface Costs {
  seconds: Record<string, number>;
  /** The ways that met a limit. */
  refused: string[];
  /** How far the process has grown since it started. */
  grownBytes: number;
}

/** Does the work that is timed, and returns what counts the items afterwards. */
type Way = () => Promise<() => number> | (() => number);

const HOME = "https://example.org/";
const SMALL_CHUNK = 61;
const FILE_CHUNK = 65_536;

function waysOf(bytes: Buffer): Record<string, Way> {
  const { parse, parseOpml, writeFeed, writeOpml, listFeeds, unknownElements } = moonfeed;
  const counted = (count: number) => () => count;
  if (bytes.subarray(0, 5).includes("<opml")) {
    return {
      parse: () => counted(listFeeds(parseOpml(bytes)).length),
      write() {
        const written = writeOpml(parseOpml(bytes));
        return () => listFeeds(parseOpml(written)).length;
      },
    };
  }
  const write = (format: moonfeed.FeedFormat) => () => {
    const feed = parse(bytes);
    const written = writeFeed({ ...feed, title: feed.title ?? "t", homePageUrl: feed.homePageUrl ?? HOME }, format);
    return () => parse(written, { html: "raw", limits: { documentSize: Number.POSITIVE_INFINITY } }).items.length;
  };
  const stream = (chunk: number) => async () => {
    let count = 0;
    for await (const _ of moonfeed.parseStream(chunksOf(bytes, chunk))) count++;
    return counted(count);
  };
  return {
    parse: () => counted(parse(bytes).items.length),
    unknown: () => counted(parse(bytes, { extensions: [unknownElements] }).items.length),
    stream: stream(FILE_CHUNK),
    trickle: stream(SMALL_CHUNK),
    "write rss": write("rss"),
    "write atom": write("atom"),
    "write json": write("json"),
  };
}

function* chunksOf(bytes: Buffer, size: number): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

function generate(shape: Shape, size: number): { bytes: Buffer; items: number } {
  const text = shape.make(size);
  const start = text[0] === "{" ? /[[,]\{(?=["}])/g : /<(?:item|entry)[\s/>]|xmlUrl=/g;
  let items = 0;
  while (start.test(text)) items++;
  return { bytes: Buffer.from(text), items: shape.items ?? items };
}

async function measure(shape: Shape, size: number, chosen: RegExp): Promise<Costs> {
  const { bytes, items } = generate(shape, size);
  const costs: Costs = { seconds: {}, refused: [], grownBytes: 0 };
  for (const [name, way] of Object.entries(waysOf(bytes)).filter(([name]) => chosen.test(name))) {
    process.send?.(`${name} at ${size / 1e6} MB`);
    const start = cpuSeconds();
    try {
      const count = await way();
      costs.seconds[name] = cpuSeconds() - start;
      const found = count();
      if (found !== items) throw new Error(`Found ${found} of ${items} items`);
    } catch (error) {
      if (!(error instanceof moonfeed.FeedError && error.code === "LimitExceeded")) throw error;
      costs.seconds[name] ??= cpuSeconds() - start;
      costs.refused.push(name);
    }
  }
  return { ...costs, grownBytes: peakBytes() - startBytes };
}

const [job] = (await once(process, "message")) as [ShapeJob];
const shape = (await loadShapes(job.module))[job.name] as Shape;
const startBytes = peakBytes();
const results: Costs[] = [];
for (const size of job.sizes) results.push(await measure(shape, size, new RegExp(job.ways)));
process.send?.(results, () => process.disconnect());
