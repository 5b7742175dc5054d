import { atomFormat } from "@moonfeed/atom/internal";
import {
  type Detection,
  detectFeed,
  type Extension,
  type FeedInput,
  type FeedSource,
  type FeedStream,
  type ParsedFeed,
  type ParseOptions,
  readFeed,
  streamFeed,
  xmlSyntax,
} from "@moonfeed/core/internal";
import { ALL_SETS } from "@moonfeed/extensions/internal";
import { jsonSyntax } from "@moonfeed/jsonfeed/internal";
import { rssFormat } from "@moonfeed/rss/internal";

const syntaxes = {
  xml: /* @__PURE__ */ xmlSyntax(() => [rssFormat(ALL_SETS), atomFormat(ALL_SETS)]),
  json: jsonSyntax,
};

/** Reads an RSS, Atom or JSON feed. The content decides which. */
export function parse<const Extensions extends readonly Extension[]>(
  input: FeedInput,
  options?: ParseOptions<Extensions>,
): ParsedFeed<Extensions> {
  return readFeed(syntaxes, input, options);
}

/** Reads a feed's items as they arrive, holding only a few in memory. */
export function parseStream<const Extensions extends readonly Extension[]>(
  source: FeedSource,
  options?: ParseOptions<Extensions>,
): FeedStream<Extensions> {
  return streamFeed(syntaxes, source, options);
}

/** Tells a feed's format and version. Of an XML feed, the start is enough. */
export function detect(
  input: FeedInput,
  options?: Pick<ParseOptions, "encoding" | "contentType" | "limits">,
): Detection {
  return detectFeed(syntaxes, input, options);
}
