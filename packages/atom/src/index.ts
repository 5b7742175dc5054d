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
export { atomFormat } from "./format.ts";
export { iriMaker } from "./iri.ts";
export { parseAtom } from "./parse.ts";
export { writeAtom, writeAtomEntry } from "./write.ts";
