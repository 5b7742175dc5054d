import { FeedError } from "@moonfeed/model";
import { type Document, DomHandler } from "domhandler";
import { DomUtils, Parser } from "htmlparser2";

/** Far past any real page. The parser's time for each tag grows with the depth, and serializing recurses. */
const MAX_DEPTH = 1000;

class ShallowHandler extends DomHandler {
  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > MAX_DEPTH) {
      throw new FeedError("LimitExceeded", `The page's elements are nested more than ${MAX_DEPTH} deep`);
    }
    super.onopentag(name, attributes);
  }
}

/** The tree of a page. */
export function parsePage(html: string): Document {
  const handler = new ShallowHandler();
  new Parser(handler).end(html);
  return handler.root;
}

/** The `href` of the page's `<base>`, as written. */
export function baseHref(document: Document): string | undefined {
  return DomUtils.findOne(({ name, attribs }) => name === "base" && "href" in attribs, document.children)?.attribs.href;
}
