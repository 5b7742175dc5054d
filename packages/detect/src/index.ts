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
} from "@moonfeed/core";
export { defineExtension } from "@moonfeed/core";
export type * from "@moonfeed/model";
export { FeedError } from "@moonfeed/model";
export { detect, parse, parseStream } from "./read.ts";
