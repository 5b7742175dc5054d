import {
  type Extension,
  type FeedInput,
  type ParsedFeed,
  type ParseOptions,
  readFeed,
  xmlSyntax,
} from "@moonfeed/core/internal";
import { atomFormat } from "./format.ts";

const syntaxes = { xml: /* @__PURE__ */ xmlSyntax(() => [atomFormat()], "InvalidAtomRoot") };

/** Reads an Atom 1.0 or 0.3 feed, or a lone entry. */
export function parseAtom<const Extensions extends readonly Extension[]>(
  input: FeedInput,
  options?: ParseOptions<Extensions>,
): ParsedFeed<Extensions> {
  return readFeed(syntaxes, input, options);
}
