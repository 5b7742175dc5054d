export type {
  CustomType,
  Detection,
  ElementDefinition,
  Extension,
  ExtensionContext,
  FeedElement,
  FeedInput,
  FeedSource,
  FeedStream,
  Limits,
  Namespace,
  NamespaceDefinition,
  NamespaceTable,
  ParsedFeed,
  ParsedItem,
  ParseOptions,
  ValueType,
  WriteItemOptions,
  WriteOptions,
} from "@moonfeed/core";
export {
  defineExtension,
  defineNamespace,
  type MergeOptions,
  mergeFeeds,
  type Pages,
  type PaginateOptions,
  paginate,
} from "@moonfeed/core";
export { checkPodcast } from "@moonfeed/extensions";
export type * from "@moonfeed/model";
export { FeedError } from "@moonfeed/model";
export { unknownElements } from "@moonfeed/rss";
export { type LostFieldsOptions, lostFields } from "./lost-fields.ts";
export { detect, parse, parseStream } from "./read.ts";
export { writeFeed, writeItem } from "./write.ts";
