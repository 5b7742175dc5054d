export type { FeedInput, Limits, ParseOptions, WriteItemOptions, WriteOptions } from "@moonfeed/core";
export type * from "@moonfeed/model";
export { FeedError } from "@moonfeed/model";
export { endOfString } from "./limits.ts";
export { parseJsonFeed } from "./parse.ts";
export { jsonSyntax } from "./reader.ts";
export { writeJsonFeed, writeJsonFeedItem } from "./write.ts";
