export type { Extension, FeedInput, Limits, ParseOptions } from "@moonfeed/core";
export { defineExtension } from "@moonfeed/core";
export type * from "@moonfeed/model";
export { FeedError } from "@moonfeed/model";
export { atomFormat } from "./format.ts";
export { parseAtom } from "./parse.ts";
