import type { ParseOptions } from "moonfeed";
import { generateBytes } from "../generate.ts";
import { afterDecoding, feedsmithReader, htmlparser2Reader, moonfeedOnBytes, moonfeedReader } from "../readers.ts";
import { type Contender, eachText, type Suite } from "../suite.ts";

const ITEMS_IN_50_MB = 12_500;
const ITEM_BYTES = 4_000;

const rawBesideFeedsmith = { moonfeed: moonfeedOnBytes({ html: "raw" }), feedsmith: afterDecoding(feedsmithReader) };

type Load = () => Promise<(bytes: Uint8Array) => number>;

function moonfeed(options?: ParseOptions): Load {
  return async () => {
    const { parse } = await import("moonfeed");
    return (bytes) => parse(bytes, options).items.length;
  };
}

const feedsmith: Load = async () => {
  const read = await feedsmithReader();
  return (bytes) => read(new TextDecoder().decode(bytes));
};

function on50Mb(load: Load, items = ITEMS_IN_50_MB): Contender {
  return async () => {
    const read = await load();
    const bytes = generateBytes(ITEMS_IN_50_MB, ITEM_BYTES);
    const run = () => {
      const found = read(bytes);
      if (found !== items) throw new Error(`Read ${found} of ${items} items`);
      return found;
    };
    return [{ size: bytes.length, run }];
  };
}

/** A feed with its items repeated up to 50 MB. */
function onRepeated(load: Load): Contender {
  return async (files) => {
    const read = await load();
    return files.map(({ text }) => {
      const [start, end] = [text.search(/<item[\s>]/), text.lastIndexOf("</item>") + "</item>".length];
      const items = Buffer.from(text.slice(start, end));
      const copies = new Array<Buffer>(Math.ceil((ITEMS_IN_50_MB * ITEM_BYTES) / items.length)).fill(items);
      const bytes = Buffer.concat([Buffer.from(text.slice(0, start)), ...copies, Buffer.from(text.slice(end))]);
      return { size: bytes.length, run: () => read(bytes) };
    });
  };
}

/** `parse` with other options and inputs than the usual ones. */
export default [
  { title: "parse, raw HTML", contenders: rawBesideFeedsmith },
  { title: "JSON Feed, raw HTML", input: "json", contenders: rawBesideFeedsmith },
  {
    title: "parse, no HTML",
    contenders: { moonfeed: moonfeedOnBytes({ html: "none" }), htmlparser2: afterDecoding(htmlparser2Reader) },
  },
  {
    title: "parse, from a string",
    contenders: { moonfeed: eachText(moonfeedReader), feedsmith: eachText(feedsmithReader) },
  },
  {
    title: "The first 10 items of 50 MB",
    generated: true,
    contenders: { "maxItems: 10": on50Mb(moonfeed({ maxItems: 10 }), 10), whole: on50Mb(moonfeed()) },
  },
  {
    title: "50 MB of generated articles",
    generated: true,
    once: true,
    contenders: { moonfeed: on50Mb(moonfeed()), feedsmith: on50Mb(feedsmith) },
  },
  {
    title: "Memory for the largest RSS feed, repeated to 50 MB",
    input: "largestRss",
    once: true,
    contenders: { moonfeed: onRepeated(moonfeed()), feedsmith: onRepeated(feedsmith) },
  },
] satisfies Suite;
