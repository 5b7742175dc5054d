export type {
  Detection,
  Extension,
  ExtensionContext,
  FeedElement,
  FeedInput,
  FeedSource,
  FeedStream,
  Limits,
  ParsedFeed,
  ParsedItem,
  ParseOptions,
  WriteItemOptions,
  WriteOptions,
} from "@moonfeed/core";
export {
  defineExtension,
  type MergeOptions,
  mergeFeeds,
  type Pages,
  type PaginateOptions,
  paginate,
} from "@moonfeed/core";
export type * from "@moonfeed/model";
export { FeedError } from "@moonfeed/model";
export { unknownElements } from "@moonfeed/rss";
export { lostFields } from "./lost-fields.ts";
export { detect, parse, parseStream } from "./read.ts";
export { writeFeed, writeItem } from "./write.ts";
