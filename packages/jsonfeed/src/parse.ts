import { type FeedInput, type ParseOptions, readFeed } from "@moonfeed/core/internal";
import type { Feed } from "@moonfeed/model";
import { jsonSyntax } from "./reader.ts";

/** Reads a JSON Feed, version 1 or 1.1. */
export function parseJsonFeed(input: FeedInput, options?: ParseOptions): Feed {
  return readFeed({ json: jsonSyntax }, input, options);
}
