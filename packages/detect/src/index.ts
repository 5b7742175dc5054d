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
} from "@moonfeed/core/internal";
export { defineExtension, defineNamespace } from "@moonfeed/core/internal";
export { checkPodcast } from "@moonfeed/extensions/internal";
export type * from "@moonfeed/model";
export { FeedError } from "@moonfeed/model";
export { unknownElements } from "@moonfeed/rss/internal";
export { detect, parse, parseStream } from "./read.ts";
export { writeFeed, writeItem } from "./write.ts";
