import { htmlToText, looksLikeHtml, looseHtmlToText } from "@moonfeed/html";
import { inPieces } from "@moonfeed/xmlmini/internal";
import { escapeHtml } from "../read/literal-html.ts";

// No entity has a name of one letter. Leaving `Q&A` and `this & that` alone suits readers that expect no HTML here.
const MARKUP_START = /&(?=[\0-\x08\x0e-\x1f\ufffe\uffff#]|[a-z][^\s.,])/gi;
const FORBIDDEN = /[\0-\x08\x0e-\x1f\ufffe\uffff]/g;

/** Plain text as HTML that shows the same, line breaks included. */
export function textToHtml(text: string): string {
  let html = text.includes("&") ? inPieces(text, (piece) => piece.replace(MARKUP_START, "&amp;"), /&/g) : text;
  if (html.includes("<")) html = inPieces(html, (piece) => piece.replaceAll("<", "&lt;"));
  return html.includes("\n") ? inPieces(html, (piece) => piece.replaceAll("\n", "<br>\n")) : html;
}

/**
 * Plain text for an element with no type, such as an RSS title. Readers guess whether that is HTML, so text that they
 * would take for HTML is written as the HTML that shows it. All other text is written as it is.
 */
export function untypedText(text: string): string;
export function untypedText(text: string | null): string | null;
export function untypedText(text: string | null): string | null {
  if (text === null || !/[&<]/.test(text)) return text;
  const written = inPieces(text, (piece) => piece.replace(FORBIDDEN, ""));
  if (looseHtmlToText(written) === written && !looksLikeHtml(written)) return written;
  return escapeHtml(written);
}

/** The text of a field that has a plain and an HTML form. */
export function eitherAsText(text: string | null, html: string | null): string | null {
  return text ?? (html && (htmlToText(html) || null));
}

/** The HTML of a field that has a plain and an HTML form. */
export function eitherAsHtml(text: string | null, html: string | null): string | null {
  return html ?? (text && textToHtml(text));
}
