export type {
  Extension,
  ExtensionContext,
  FeedElement,
  FeedInput,
  Limits,
  Namespace,
  NamespaceDefinition,
  ParseOptions,
  WriteItemOptions,
  WriteOptions,
} from "@moonfeed/core";
export { defineExtension, defineNamespace } from "@moonfeed/core";
export { unknownElements } from "@moonfeed/extensions";
export type * from "@moonfeed/model";
export { FeedError } from "@moonfeed/model";
export { rssFormat } from "./format.ts";
export { parseRss } from "./parse.ts";
export { writeRss, writeRssItem } from "./write.ts";
