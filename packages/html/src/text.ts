import { decodeHTML, decodeHTMLAttribute } from "entities/decode";
import { anyOf, codeAt, cut, find, lengthOf, matchEnd, trim } from "./characters.ts";
import { inPieces } from "./pieces.ts";

const CONTROLS = /[\0-\b\v\x0e-\x1f]/g;
// V8 passes over one range of characters several times as fast as it searches for those outside it.
const LINES = new RegExp(`(?:${anyOf("[ -\\uffff]")}[\\t\\n\\f\\r]*){1,99}`, "y");
/** Text whose only white space is lone spaces. One look ahead for eight characters is quicker than one for each. */
const SINGLE_SPACED = new RegExp(
  `(?:(?!${"  |[^](?:".repeat(7)}  ${")".repeat(7)})${"[ -\\uffff]".repeat(8)})*(?:[!-\\uffff]+| (?! ))*`,
  "y",
);
const AMPERSAND = /&/g;
const VISIBLE = /[!-\uffff]/g;

/** Removes the C0 control characters that are not white space. */
export function withoutControls(text: string): string {
  const { length } = text;
  for (let at = 0, end = 0; end < length; at = end) {
    end = matchEnd(LINES, text, at);
    if (end <= at) return inPieces(text, (piece) => piece.replace(CONTROLS, ""));
  }
  return text;
}

/** Converts a text a piece at a time, and never parts it within an entity. */
export function byEntities(text: string, convert: (text: string) => string): string {
  return inPieces(text, convert, AMPERSAND);
}

/** Applies a decoder of entities to text that may have some. Numeric ones can spell controls, which are removed. */
export function decodeText(text: string, decode: (text: string) => string = decodeHTML): string {
  const first = find(text, "&", 0);
  if (first < 0) return text;
  const decoded = byEntities(text, decode);
  return find(text, "&#", first) < 0 ? decoded : withoutControls(decoded);
}

/** The value of an attribute, with its entities decoded. */
export function decodeValue(value: string): string {
  return value.includes("&") ? byEntities(value, decodeHTMLAttribute) : value;
}

/** Collapses and trims white space. */
export function collapse(text: string): string {
  return singleSpaced(trim(text));
}

/** Puts one space in the place of each run of white space. */
export function singleSpaced(text: string): string {
  return inPieces(text, withSingleSpaces, VISIBLE);
}

function withSingleSpaces(text: string): string {
  const length = lengthOf(text);
  let spaced = "";
  for (let start = 0; ; ) {
    let end = matchEnd(SINGLE_SPACED, text, start);
    if (end === length) return start === 0 ? text : spaced + cut(text, start, length);
    const words = cut(text, start, end);
    spaced += end > start && codeAt(text, end - 1) === 32 ? words : `${words} `;
    do end++;
    while (end < length && codeAt(text, end) <= 32);
    start = end;
  }
}
