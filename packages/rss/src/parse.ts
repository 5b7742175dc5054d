import {
  type Extension,
  type FeedInput,
  type ParsedFeed,
  type ParseOptions,
  readFeed,
  xmlSyntax,
} from "@moonfeed/core/internal";
import { ALL_SETS } from "@moonfeed/extensions/internal";
import { withCommonEntities } from "@moonfeed/xmlmini/internal";
import { rssFormat } from "./format.ts";

const syntaxes = { xml: /* @__PURE__ */ xmlSyntax(() => [rssFormat(ALL_SETS)]) };

/** Reads an RSS feed of any version, RDF included. */
export function parseRss<const Extensions extends readonly Extension[]>(
  input: FeedInput,
  options?: ParseOptions<Extensions>,
): ParsedFeed<Extensions> {
  return readFeed(syntaxes, input, options);
}

const leanSyntaxes = { xml: /* @__PURE__ */ xmlSyntax((sets) => [rssFormat(sets)]) };

/** As the main entry's function, but that podcast, media and vendor tags are read only if they are in `extensions`. */
export function parseLeanRss<const Extensions extends readonly Extension[]>(
  input: FeedInput,
  options?: ParseOptions<Extensions>,
): ParsedFeed<Extensions> {
  return withCommonEntities(() => readFeed(leanSyntaxes, input, options));
}
