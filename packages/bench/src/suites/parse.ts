import { feedsmithReader, moonfeedReader } from "../readers.ts";
import { eachFile, eachText, type Suite } from "../suite.ts";

/** Default `parse`, which also sanitizes, reads dates and resolves URLs, beside the peers at their defaults. */
export default [
  {
    title: "parse, on decoded strings",
    contenders: {
      moonfeed: eachText(moonfeedReader),
      feedsmith: eachText(feedsmithReader),
      htmlparser2: eachFile(async () => {
        const { parseFeed } = await import("htmlparser2");
        return ({ text }) => {
          const feed = parseFeed(text);
          if (!feed) throw new Error("Not read as a feed");
          return feed.items.length;
        };
      }),
      "rss-parser": eachFile(async () => {
        const { default: Parser } = await import("rss-parser");
        // A parser that has failed keeps that state, so each file gets a new one.
        return async ({ text }) => (await new Parser().parseString(text)).items.length;
      }),
    },
  },
] satisfies Suite;
