export type { Extension, FeedInput, Limits, ParseOptions, WriteItemOptions, WriteOptions } from "@moonfeed/core";
export { defineExtension } from "@moonfeed/core";
export type * from "@moonfeed/model";
export { FeedError } from "@moonfeed/model";
export { rssFormat } from "./format.ts";
export { parseRss } from "./parse.ts";
export { writeRss, writeRssItem } from "./write.ts";
