export type { FeedInput, Limits, ParseOptions } from "@moonfeed/core";
export type * from "@moonfeed/model";
export { FeedError } from "@moonfeed/model";
export { parseJsonFeed } from "./parse.ts";
export { jsonSyntax } from "./reader.ts";
