export type * from "@moonfeed/model";
export {
  FeedError,
  type FeedInput,
  type Limits,
  type ParseOptions,
  parseJsonFeed,
  type WriteItemOptions,
  type WriteOptions,
  writeJsonFeed,
} from "./internal.ts";
