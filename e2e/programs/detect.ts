import { type Feed, parse, writeFeed } from "@moonfeed/detect";

const news = { title: "News", homePageUrl: "https://example.org/", updated: "2024-03-05T10:00:00Z", items: [] };
const feeds: Feed[] = (["rss", "atom", "json"] as const).map((format) => parse(writeFeed(news, format)));
// @ts-expect-error The types are real ones.
feeds satisfies string[];
console.log(feeds.map(({ format, title }) => `${format} ${title}`).join());
