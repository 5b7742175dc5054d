import { isWebUrl } from "@moonfeed/core/internal";
import { FeedError } from "@moonfeed/model";
import { type Document, DomHandler, type Element, isTag } from "domhandler";
import { DomUtils, Parser } from "htmlparser2";

/** Far past any real page. The parser's time for each tag grows with the depth, and serializing recurses. */
const MAX_DEPTH = 1000;

class ShallowHandler extends DomHandler {
  maxDepth = MAX_DEPTH;

  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > this.maxDepth) {
      throw new FeedError("LimitExceeded", `The page's elements are nested more than ${this.maxDepth} deep`);
    }
    super.onopentag(name, attributes);
  }
}

/** The tree of a page, or of its first `maxElements`. */
export function parsePage(
  html: string,
  { maxDepth = MAX_DEPTH, maxElements = Number.POSITIVE_INFINITY } = {},
): Document {
  let count = 0;
  const handler = new ShallowHandler(null, null, () => ++count === maxElements && parser.pause());
  const parser: Parser = new Parser(Object.assign(handler, { maxDepth }));
  parser.end(html);
  return handler.root;
}

/** What a page's links are relative to: its `<base>`, or else its address. */
export function baseOf(document: Document, url: string): string {
  const base = DomUtils.findOne(({ name, attribs }) => name === "base" && "href" in attribs, document.children);
  return resolve(base?.attribs.href, url) ?? url;
}

/** The language that a page claims to be in. */
export function languageOf(document: Document): string | undefined {
  return document.children.filter(isTag).find(({ name }) => name === "html")?.attribs.lang;
}

/** A link as an http or https URL, or `null` if it is none. */
export function resolve(link: string | null | undefined, base: string): string | null {
  const url = link?.trim() ? (URL.parse(link, base)?.href ?? null) : null;
  return isWebUrl(url) ? url : null;
}

/** Takes elements out of their tree. `DomUtils.removeElement` would search their siblings once for each. */
export function removeAll(elements: Element[]): void {
  const removed = new Set<unknown>(elements);
  for (const parent of new Set(elements.flatMap(({ parent }) => parent ?? []))) {
    const kept = parent.children.filter((child) => !removed.has(child));
    for (const [index, child] of kept.entries()) {
      child.prev = kept[index - 1] ?? null;
      child.next = kept[index + 1] ?? null;
    }
    parent.children = kept;
  }
}
