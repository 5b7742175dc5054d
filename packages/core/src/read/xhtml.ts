import { type Element, inPieces } from "@moonfeed/xmlmini/internal";
import { escapeHtml } from "./literal-html.ts";

const XHTML_TAG = /<(\/?)(?:[^\s<>/:!?]+:)?([A-Za-z][^\s<>/:]*)((?:\s[^<>]*?)??)(\/?)>/g;
const VOID_ELEMENT = /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/i;

/** An element's XHTML children as HTML, trimmed: with no prefixes, and an end tag for each element that needs one. */
export function xhtmlAsHtml(element: Element): string {
  const xhtml = element.markup(escapeHtml);
  return (readsAsHtml(element) ? xhtml : inPieces(xhtml, (piece) => piece.replace(XHTML_TAG, toHtmlTag), /</g)).trim();
}

/** The bytes of {@link xhtmlAsHtml}, if it is exactly what the source has; else `null`. */
export function xhtmlBytes(element: Element): Uint8Array | null {
  return readsAsHtml(element) ? element.plainMarkup() : null;
}

/** Most XHTML does, and a look at its tree is far quicker than a rewrite of its text. */
function readsAsHtml(body: Element): boolean {
  const waiting = [body];
  for (let parent = waiting.pop(); parent !== undefined; parent = waiting.pop()) {
    for (const child of parent.children) {
      const { name, children } = child;
      if (name.prefix.written !== "") return false;
      if (children.length > 0) waiting.push(child);
      else if (!child.hasText && (child.end === child.contentStart) !== VOID_ELEMENT.test(name.written)) return false;
    }
  }
  return true;
}

function toHtmlTag(_tag: string, slash: string, name: string, attributes: string, selfClosing: string): string {
  const isVoid = VOID_ELEMENT.test(name);
  if (slash) return isVoid ? "" : `</${name}>`;
  return selfClosing && !isVoid ? `<${name}${attributes}></${name}>` : `<${name}${attributes}${selfClosing}>`;
}
