import { entities, inPieces, standsAt } from "@moonfeed/xmlmini/internal";
import { elementNamed } from "./elements.ts";
import { byEntities } from "./text.ts";

/** A comment or its like, a tag with an attribute even if cut off, an empty tag, or any other, whose name is captured. */
const MARKUP = /<(?:[!?][a-z[-]|[a-z][\w:-]*(?:\s+[\w:-]+=["'\w/]|\s*\/>)|([a-z][a-z\d]*)(?:[\s/][^<>]*)?>)/gi;
const PARAMETER = /&[a-z\d]+=/gi;
const CDATA_START = "<![CDATA[";

/** Removes the CDATA marks that a template escaped along with the text, which HTML would read as a comment. */
export function withoutCdata(text: string): string {
  return text.endsWith("]]>") && text.startsWith(CDATA_START) ? text.slice(CDATA_START.length, -3) : text;
}

/** Prepares what a feed calls HTML. If it has no markup, what HTML would swallow is escaped: `0<p<1`, `?a=1&copy=2`. */
export function mendHtml(written: string): string {
  const text = withoutCdata(written);
  const hasLessThan = text.includes("<");
  if (hasLessThan ? hasMarkup(text) : !text.includes("&")) return text;
  const escaped = hasLessThan ? inPieces(text, (piece) => piece.replaceAll("<", "&lt;")) : text;
  return text.includes("=") ? byEntities(escaped, (piece) => piece.replace(PARAMETER, escapeParameter)) : escaped;
}

/** Whether HTML in UTF-8 has an end tag and no CDATA marks, so that {@link mendHtml} would leave it as it is. */
export function hasEndTag(html: Uint8Array): boolean {
  // Most HTML ends with one.
  let at = html.length - 2;
  while (at >= 0 && (html[at] !== 60 || html[at + 1] !== 47)) at--;
  return at >= 0 && !standsAt(html, CDATA_START, 0);
}

function hasMarkup(text: string): boolean {
  if (text.includes("</")) return true;
  for (const [, name] of text.matchAll(MARKUP)) if (!name || elementNamed(name.toLowerCase())) return true;
  return false;
}

function escapeParameter(parameter: string): string {
  return entities.text(parameter) === parameter ? parameter : `&amp;${parameter.slice(1)}`;
}
