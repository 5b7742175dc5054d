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
import { atomFormat } from "./format.ts";

const syntaxes = { xml: /* @__PURE__ */ xmlSyntax(() => [atomFormat(ALL_SETS)], "InvalidAtomRoot") };

/** Reads an Atom 1.0 or 0.3 feed, or a lone entry. */
export function parseAtom<const Extensions extends readonly Extension[]>(
  input: FeedInput,
  options?: ParseOptions<Extensions>,
): ParsedFeed<Extensions> {
  return readFeed(syntaxes, input, options);
}

const leanSyntaxes = { xml: /* @__PURE__ */ xmlSyntax((sets) => [atomFormat(sets)], "InvalidAtomRoot") };

/** As the main entry's function, but that podcast, media and vendor tags are read only if they are in `extensions`. */
export function parseLeanAtom<const Extensions extends readonly Extension[]>(
  input: FeedInput,
  options?: ParseOptions<Extensions>,
): ParsedFeed<Extensions> {
  return withCommonEntities(() => readFeed(leanSyntaxes, input, options));
}
