import {
  type Extension,
  type FeedInput,
  type ParsedFeed,
  type ParseOptions,
  readFeed,
  xmlSyntax,
} from "@moonfeed/core/internal";
import { rssFormat } from "./format.ts";

const syntaxes = { xml: /* @__PURE__ */ xmlSyntax(() => [rssFormat()]) };

/** Reads an RSS feed of any version, RDF included. */
export function parseRss<const Extensions extends readonly Extension[]>(
  input: FeedInput,
  options?: ParseOptions<Extensions>,
): ParsedFeed<Extensions> {
  return readFeed(syntaxes, input, options);
}
