import { Readable } from "node:stream";
import { Feed } from "feed";
import FeedParser from "feedparser";
import * as feedsmith from "feedsmith";
import * as htmlparser2 from "htmlparser2";
import * as moonfeed from "moonfeed";
import { fetchFeed } from "moonfeed/fetch";
import Parser from "rss-parser";

const throughFeedParser = (source, options) => Readable.from(source).pipe(new FeedParser(options));

/**
 * Each library as its own manual says to use it. `read` gives all that it returns, and `items` picks its items out of
 * that. Where a member is missing, the library has no such function. `opted` is `read` with every option that helps.
 */
export const LIBRARIES = {
  MoonFeed: {
    module: "moonfeed",
    read: (input, options) => moonfeed.parse(input, options),
    opted: (input) => moonfeed.parse(input, { extensions: [moonfeed.prism, moonfeed.unknownElements], html: "raw" }),
    items: (feed) => feed.items,
    stream: (source) => moonfeed.parseStream(source),
    fetch: async (url, last) => fetchFeed(url, { etag: last?.etag, allowPrivate: true }),
    write: (format) => moonfeed.writeFeed({ title: "Written", homePageUrl: "https://example.org/" }, format),
    retitle: (text, title) =>
      moonfeed.editFeed(text, (feed) => {
        feed.title = title;
      }),
    readOpml: moonfeed.parseOpml,
  },
  feedsmith: {
    module: "feedsmith",
    read: (input) => feedsmith.parseFeed(input),
    opted: (input) => feedsmith.parseFeed(input, { parseDateFn: (text) => new Date(text) }),
    items: ({ feed }) => feed.items ?? feed.entries,
    write: (format) =>
      ({
        rss: () => feedsmith.generateRssFeed({ title: "Written", description: "A feed" }),
        atom: () => feedsmith.generateAtomFeed({ title: { value: "Written" }, id: "urn:x:1", updated: new Date(0) }),
        json: () =>
          JSON.stringify(feedsmith.generateJsonFeed({ title: "Written", items: [{ id: "1", content_text: "A" }] })),
      })[format](),
    retitle: (text, title) => feedsmith.generateRssFeed({ ...feedsmith.parseRssFeed(text), title }),
    readOpml: feedsmith.parseOpml,
  },
  "rss-parser": {
    module: "rss-parser",
    browserModule: "rss-parser/dist/rss-parser.min.js",
    read: (input) => new Parser().parseString(input),
    opted: (input) => {
      const item = ["prism:doi", "shop:sku", "podcast:transcript"];
      // Out of its strict mode, xml2js puts every name in capitals.
      const xml2js = { strict: false, normalizeTags: true, attrNameProcessors: [(name) => name.toLowerCase()] };
      return new Parser({ customFields: { item }, xml2js }).parseString(input);
    },
    items: (feed) => feed.items,
    fetch: (url) => new Parser().parseURL(url),
  },
  feedparser: {
    module: "feedparser",
    async read(input) {
      const parser = throughFeedParser([input]);
      const items = [];
      // It reports a fault and goes on, as long as something listens.
      const errors = [];
      await new Promise((resolve) => {
        parser.on("data", (item) => items.push(item)).on("end", resolve);
        parser.on("error", (error) => {
          errors.push(error.message);
          setImmediate(resolve);
        });
      });
      return { items, errors };
    },
    items: (result) => result.items,
    stream: throughFeedParser,
  },
  htmlparser2: {
    module: "htmlparser2",
    read: (input) => htmlparser2.parseFeed(input),
    items: (feed) => feed.items,
  },
  feed: {
    module: "feed",
    write(format) {
      const feed = new Feed({ title: "Written", id: "urn:x:1", link: "https://example.org/" });
      return { rss: feed.rss2(), atom: feed.atom1(), json: feed.json1() }[format];
    },
  },
};
