import { generateText } from "../generate.ts";
import { feedsmithReader, moonfeedReader, type Reader } from "../readers.ts";
import { type Contender, eachFile, eachText, type Suite } from "../suite.ts";

const ITEMS_IN_50_MB = 12_500;
const ITEM_BYTES = 4_000;

const rawBesideFeedsmith = {
  moonfeed: eachText(() => moonfeedReader({ html: "raw" })),
  feedsmith: eachText(feedsmithReader),
};

function on50Mb(load: () => Promise<Reader>, items = ITEMS_IN_50_MB): Contender {
  return async () => {
    const read = await load();
    const text = generateText(ITEMS_IN_50_MB, ITEM_BYTES);
    const run = () => {
      const found = read(text);
      if (found !== items) throw new Error(`Read ${found} of ${items} items`);
      return found;
    };
    return [{ size: ITEMS_IN_50_MB * ITEM_BYTES, run }];
  };
}

/** A feed with its items repeated up to 50 MB. */
function onRepeated(load: () => Promise<Reader>): Contender {
  return async (files) => {
    const read = await load();
    return files.map(({ text }) => {
      const [start, end] = [text.search(/<item[\s>]/), text.lastIndexOf("</item>") + "</item>".length];
      const items = Buffer.from(text.slice(start, end));
      const copies = new Array<Buffer>(Math.ceil((ITEMS_IN_50_MB * ITEM_BYTES) / items.length)).fill(items);
      const bytes = Buffer.concat([Buffer.from(text.slice(0, start)), ...copies, Buffer.from(text.slice(end))]);
      const long = bytes.toString();
      return { size: bytes.length, run: () => read(long) };
    });
  };
}

/** `parse` with other options and inputs than the usual ones. */
export default [
  { title: "parse, raw HTML", contenders: rawBesideFeedsmith },
  { title: "JSON Feed, raw HTML", input: "json", contenders: rawBesideFeedsmith },
  {
    title: "parse, from bytes",
    contenders: {
      bytes: eachFile(async () => {
        const { parse } = await import("moonfeed");
        return ({ bytes }) => parse(bytes).items.length;
      }),
      "TextDecoder and string": eachFile(async () => {
        const read = await moonfeedReader();
        // Streaming is slower, but Node 20 gets windows-1252 right only that way.
        return ({ bytes, encoding }) =>
          read(new TextDecoder(encoding).decode(bytes, { stream: encoding === "windows-1252" }));
      }),
    },
  },
  {
    title: "The first 10 items of a 50 MB string",
    generated: true,
    contenders: { "maxItems: 10": on50Mb(() => moonfeedReader({ maxItems: 10 }), 10), whole: on50Mb(moonfeedReader) },
  },
  {
    title: "Memory for a 50 MB string",
    generated: true,
    once: true,
    contenders: { moonfeed: on50Mb(moonfeedReader), feedsmith: on50Mb(feedsmithReader) },
  },
  {
    title: "Memory for the largest RSS feed, repeated to 50 MB",
    input: "largestRss",
    once: true,
    contenders: { moonfeed: onRepeated(moonfeedReader), feedsmith: onRepeated(feedsmithReader) },
  },
] satisfies Suite;
