import { type Feed, parseRss, writeRss } from "@moonfeed/rss";

const feed: Feed = parseRss(writeRss({ title: "Q & A", homePageUrl: "https://example.org/", items: [] }));
// @ts-expect-error The types are real ones.
feed.title satisfies number;
console.log(feed.title);
