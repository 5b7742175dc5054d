// What other MoonFeed packages need. Only the names in `index.ts` are promised to users.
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
} from "@moonfeed/core/internal";
export { defineExtension, defineNamespace } from "@moonfeed/core/internal";
export { mediaTags, podcastTags, unknownElements, vendorTags } from "@moonfeed/extensions/internal";
export { FeedError } from "@moonfeed/model";
export { rssFormat } from "./format.ts";
export { parseLeanRss, parseRss } from "./parse.ts";
export { writeRss, writeRssItem } from "./write.ts";
