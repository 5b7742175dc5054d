// What other MoonFeed packages need. Only the names in `index.ts` are promised to users.
export type { FeedInput, Limits, ParseOptions, WriteItemOptions, WriteOptions } from "@moonfeed/core/internal";
export { FeedError } from "@moonfeed/model";
export { endOfString } from "./limits.ts";
export { parseJsonFeed } from "./parse.ts";
export { jsonSyntax } from "./reader.ts";
export { writeJsonFeed, writeJsonFeedItem } from "./write.ts";
