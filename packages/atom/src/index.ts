export type { Extension, FeedInput, Limits, ParseOptions, WriteItemOptions, WriteOptions } from "@moonfeed/core";
export { defineExtension } from "@moonfeed/core";
export type * from "@moonfeed/model";
export { FeedError } from "@moonfeed/model";
export { atomFormat } from "./format.ts";
export { parseAtom } from "./parse.ts";
export { writeAtom, writeAtomEntry } from "./write.ts";
