export type * from "@moonfeed/model";
export {
  defineExtension,
  defineNamespace,
  type Extension,
  type ExtensionContext,
  type FeedElement,
  FeedError,
  type FeedInput,
  type Limits,
  type Namespace,
  type NamespaceDefinition,
  type ParseOptions,
  parseAtom,
  unknownElements,
  type WriteItemOptions,
  type WriteOptions,
  writeAtom,
} from "./internal.ts";
