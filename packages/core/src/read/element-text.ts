import { looksLikeHtml, looseHtmlToText } from "@moonfeed/html/internal";
import type { Person } from "@moonfeed/model";
import { type Element, inPieces, standsAt, trimmed } from "@moonfeed/xmlmini/internal";
import { isPlainLine, oneLine } from "../lines.ts";
import { escapeHtml } from "../literal-html.ts";
import { parsePerson } from "../people.ts";
import { stringOf, type Text, type Written } from "./draft.ts";
import type { Reading } from "./reading.ts";

const XHTML_TAG = /<(\/?)(?:[^\s<>/:!?]+:)?([A-Za-z][^\s<>/:]*)((?:\s[^<>]*?)??)(\/?)>/g;
const VOID_ELEMENT = /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/i;

/** A {@link Text}, or `null` if the value is blank. */
export function textOf(value: string | null, type: Text["type"], at: Text["at"]): Written | null {
  const text = value === null ? null : trimmed(value);
  return text === null ? null : { value: text, type, at };
}

/** An element's text, to be taken literally. */
export function asPlain(element: Element): Written | null {
  const value = element.value();
  return value === null ? null : { value, type: "plain", at: element };
}

/** An element that holds HTML: escaped, in CDATA, or raw. */
export function asHtml(element: Element): Text | null {
  return element.hasBytes ? longHtml(element) : leafOrMarkup(element, "html");
}

/** A title or its like, which may have been written as HTML. */
export function asLoose(element: Element): Text | null {
  return leafOrMarkup(element, "unknown");
}

/** A longer text that its spec calls plain, and that many publishers fill with HTML. */
export function asUntyped(element: Element): Text | null {
  if (element.hasBytes) return startsWithParagraph(element.bytes()) ? longHtml(element) : untyped(longHtml(element));
  const text = leafOrMarkup(element, "unknown");
  return text && untyped(text);
}

/** An element whose children are XHTML, as HTML: with no prefixes, and an end tag for each element that needs one. */
export function asXhtml(element: Element): Text | null {
  const isHtml = readsAsHtml(element);
  const markup = isHtml ? element.plainMarkup() : null;
  if (markup !== null) return { value: null, type: "html", at: element, markup, isLaidOut: true };
  const xhtml = element.markup(escapeHtml);
  const html = isHtml ? xhtml : inPieces(xhtml, (piece) => piece.replace(XHTML_TAG, toHtmlTag), /</g);
  const text = textOf(html, "html", element);
  return text && { ...text, isLaidOut: true };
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

/** A short label, such as a category, on one line and less any HTML that it was written in. */
export function asLabel(element: Element): string | null {
  const value = element.value();
  return value === null || isPlainLine(value) ? value : oneLine(trimmed(looseHtmlToText(value)));
}

/** An element whose text is a URL. */
export function asUrl(element: Element, reading: Reading): string | null {
  return reading.url(element.value(), element);
}

/** An element whose text is a name, an address or both. */
export function asPerson(element: Element): Person | null {
  const value = element.value();
  return value === null ? null : parsePerson(value);
}

/** Adds to `list` what `read` makes of each element, where that is not `null`, and returns the list. */
export function collect<Value>(
  list: Value[],
  elements: readonly Element[],
  read: (element: Element, reading: Reading) => Value | null,
  reading: Reading,
): Value[] {
  for (let index = 0; index < elements.length; index++) {
    const value = read(elements[index] as Element, reading);
    if (value !== null) list.push(value);
  }
  return list;
}

function longHtml(element: Element): Text {
  return { value: null, type: "html", at: element, isLong: true };
}

function startsWithParagraph(html: Uint8Array): boolean {
  return standsAt(html, "<p>", 0);
}

function untyped(text: Text): Text {
  text.type = looksLikeHtml(stringOf(text)) ? "html" : "unknown";
  return text;
}

function leafOrMarkup(element: Element, type: Text["type"]): Text | null {
  if (element.children.length === 0) {
    const value = element.value();
    return value === null ? null : { value, type, at: element };
  }
  // Escaped HTML with a stray raw tag in it, such as the `<br/>` that a template added, is still escaped HTML.
  return textOf(
    element.markup((cdata) => cdata, /^\s*<[a-z]/i.test(element.leadingText)),
    type,
    element,
  );
}
