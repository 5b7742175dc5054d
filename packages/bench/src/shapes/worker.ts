import { once } from "node:events";
import * as moonfeed from "moonfeed";
import { cpuSeconds, peakBytes } from "../usage.ts";
import { loadShapes } from "./load.ts";
import type { Shape } from "./shape.ts";

/** What one fresh process does with one shape. */
export interface ShapeJob {
  module: string | undefined;
  name: string;
  sizes: number[];
  /** Only the ways whose name matches this. */
  ways: string;
  /** Limits in the place of the defaults. */
  limits?: Limits;
}

type Limits = moonfeed.ParseOptions["limits"];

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

function waysOf(bytes: Buffer, limits: Limits): Record<string, Way> {
  const { parseOpml, writeFeed, writeOpml, listFeeds, mergeFeeds, diffFeeds, unknownElements } = moonfeed;
  const parse = (extensions: moonfeed.Extension[] = []) => moonfeed.parse(bytes, { extensions, limits });
  const counted = (count: number) => () => count;
  if (bytes.subarray(0, 5).includes("<opml")) {
    const list = (input: Buffer | string) => listFeeds(parseOpml(input, { limits }));
    const write = (outlines: () => Parameters<typeof writeOpml>[0]) => () => {
      const written = writeOpml(outlines());
      return () => list(written).length;
    };
    return {
      parse: () => counted(list(bytes).length),
      write: write(() => parseOpml(bytes, { limits })),
      "write flat": write(() => ({ outlines: list(bytes) })),
    };
  }
  const write = (format: moonfeed.FeedFormat, extensions?: moonfeed.Extension[]) => () => {
    const feed = parse(extensions);
    const written = writeFeed({ ...feed, title: feed.title ?? "t", homePageUrl: feed.homePageUrl ?? HOME }, format);
    return () => moonfeed.parse(written, { html: "raw", limits: { ...limits, documentSize: Infinity } }).items.length;
  };
  const stream = (chunk: number) => async () => {
    let count = 0;
    for await (const _ of moonfeed.parseStream(chunksOf(bytes, chunk), { limits })) count++;
    return counted(count);
  };
  return {
    parse: () => counted(parse().items.length),
    unknown: () => counted(parse([unknownElements]).items.length),
    stream: stream(FILE_CHUNK),
    trickle: stream(SMALL_CHUNK),
    "write rss": write("rss"),
    "write atom": write("atom"),
    "write json": write("json"),
    "write unknown": write("rss", [unknownElements]),
    merge() {
      const feed = parse();
      return counted(mergeFeeds([feed, { ...feed, format: feed.format === "rss" ? "atom" : "rss" }]).items.length);
    },
    diff() {
      const feed = parse();
      const { added, updated } = diffFeeds(feed, feed);
      return counted(feed.items.length - added.length - updated.length);
    },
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

async function measure(shape: Shape, size: number, { ways, limits }: ShapeJob): Promise<Costs> {
  const { bytes, items } = generate(shape, size);
  const costs: Costs = { seconds: {}, refused: [], grownBytes: 0 };
  for (const [name, way] of Object.entries(waysOf(bytes, limits)).filter(([name]) => name.match(ways))) {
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
for (const size of job.sizes) results.push(await measure(shape, size, job));
process.send?.(results, () => process.disconnect());
