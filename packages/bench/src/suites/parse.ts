import { afterDecoding, feedsmithReader, htmlparser2Reader, moonfeedOnBytes } from "../readers.ts";
import type { Suite } from "../suite.ts";

/** Default `parse`, which also sanitizes, reads dates and resolves URLs, beside the peers at their defaults. */
export default [
  {
    title: "parse, from bytes",
    contenders: {
      moonfeed: moonfeedOnBytes(),
      feedsmith: afterDecoding(feedsmithReader),
      htmlparser2: afterDecoding(htmlparser2Reader),
      "rss-parser": afterDecoding(async () => {
        const { default: Parser } = await import("rss-parser");
        // A parser that has failed keeps that state, so each file gets a new one.
        return async (text) => (await new Parser().parseString(text)).items.length;
      }),
    },
  },
] satisfies Suite;
