import { looksLikeHtml, looseHtmlToText } from "@moonfeed/html/internal";
import type { Person } from "@moonfeed/model";
import { type Element, standsAt, trimmed } from "@moonfeed/xmlmini/internal";
import { stringOf, type Text, type Written } from "./draft.ts";
import { oneLine } from "./lines.ts";
import { parsePerson } from "./people.ts";
import type { Reading } from "./reading.ts";

/** A {@link Text}, or `null` if the value is blank. */
export function textOf(value: string | null, type: Text["type"], at: Text["at"]): Written | null {
  const text = value === null ? null : trimmed(value);
  return text === null ? null : { value: text, type, at };
}

/** An element's text, to be taken literally. */
export function asPlain(element: Element): Written | null {
  const value = element.value();
  return value === null ? null : { value, type: "plain", at: element, origin: "value" };
}

/** An element that holds HTML: escaped, in CDATA, or raw. */
export function asHtml(element: Element): Text | null {
  return element.hasBytes ? { value: null, type: "html", at: element, origin: "value" } : leafOrMarkup(element, "html");
}

/** A title or its like, which may have been written as HTML. */
export function asLoose(element: Element): Text | null {
  return leafOrMarkup(element, "unknown");
}

/** A longer text that its spec calls plain, and that many publishers fill with HTML. */
export function asUntyped(element: Element): Text | null {
  const text = asHtml(element);
  if (text === null || (element.hasBytes && standsAt(element.bytes(), "<p>", 0))) return text;
  if (element.isBare || !looksLikeHtml(stringOf(text))) text.type = "unknown";
  return text;
}

/** An element whose children are XHTML. */
export function asXhtml(element: Element): Text | null {
  const text: Text = { value: null, type: "html", at: element, origin: "markup" };
  return element.children.length > 0 || stringOf(text) !== "" ? text : null;
}

/** A short label, such as a category, on one line and less any HTML that it was written in. */
export function asLabel(element: Element): string | null {
  const value = element.value();
  return value === null || element.isBare ? value : oneLine(trimmed(looseHtmlToText(value)));
}

/** An element whose text is a URL. */
export function asUrl(element: Element, reading: Reading): string | null {
  return element.webUrl() ?? reading.url(element.value(), element);
}

/** The URL in an attribute. */
export function urlIn(element: Element, reading: Reading, attribute: string): string | null {
  return element.webUrl(attribute) ?? reading.url(element.attribute(attribute), element);
}

/** An element whose text is a name, an address or both. */
export function asPerson(element: Element): Person | null {
  const value = element.value();
  if (value === null) return null;
  return element.isBare && !value.includes("@")
    ? { name: value, email: null, url: null, avatar: null }
    : parsePerson(value);
}

/** Adds a value to a list, unless it is `null`. */
export function add<Value>(list: Value[], value: Value | null): void {
  if (value !== null) list.push(value);
}

/** Adds to `list` what `read` makes of each element, where that is not `null`, and returns the list. */
export function collect<Value>(
  list: Value[],
  elements: readonly Element[],
  read: (element: Element, reading: Reading) => Value | null,
  reading: Reading,
): Value[] {
  for (const element of elements) add(list, read(element, reading));
  return list;
}

function leafOrMarkup(element: Element, type: Text["type"]): Text | null {
  if (element.children.length === 0) {
    const value = element.value();
    return value === null ? null : { value, type, at: element, origin: "value" };
  }
  // Escaped HTML with a stray raw tag in it, such as the `<br/>` that a template added, is still escaped HTML.
  return textOf(
    element.markup((cdata) => cdata, /^\s*<[a-z]/i.test(element.leadingText)),
    type,
    element,
  );
}
