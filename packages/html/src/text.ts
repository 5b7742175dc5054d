import { entities, inPieces } from "@moonfeed/xmlmini/internal";

const CONTROLS = /[\0-\b\v\x0e-\x1f]/g;
const UNTIDY_SPACE = /[\0- ]{2,}|[\0-\x1f]/g;
/** V8 passes over one range of characters, eight at a step, several times as fast as it searches for those outside it. */
const CLEAN_LINES = /* @__PURE__ */ new RegExp(
  `(?:(?:${"[ -\\uffff]".repeat(8)})*[ -\\uffff]*[\\t\\n\\f\\r]*){1,999}`,
  "y",
);
/** Text whose only white space is lone spaces. One look ahead for eight characters is quicker than one for each. */
const SINGLE_SPACED = /* @__PURE__ */ new RegExp(
  `(?:(?!${"  |[^](?:".repeat(7)}  ${")".repeat(7)})${"[ -\\uffff]".repeat(8)}){0,4096}(?:[!-\\uffff]| (?! )){0,7}`,
  "y",
);
const AMPERSAND = /&/g;
const VISIBLE = /[!-\uffff]/g;

/** Removes the C0 control characters that are not white space. */
export function withoutControls(text: string): string {
  return isAll(CLEAN_LINES, text) ? text : inPieces(text, (piece) => piece.replace(CONTROLS, ""));
}

/** Converts a text a piece at a time, and never parts it within an entity. */
export function byEntities(text: string, convert: (text: string) => string): string {
  return inPieces(text, convert, AMPERSAND);
}

/** Applies a decoder of entities to text that may have some. Numeric ones can spell controls, which are removed. */
export function decodeText(text: string, decode: (text: string) => string = entities.text): string {
  const first = text.indexOf("&");
  if (first < 0) return text;
  const decoded = byEntities(text, decode);
  return text.indexOf("&#", first) < 0 ? decoded : withoutControls(decoded);
}

/** The value of an attribute, with its entities decoded. */
export function decodeValue(value: string): string {
  return value.includes("&") ? byEntities(value, entities.attribute) : value;
}

/** Collapses and trims white space. */
export function collapse(text: string): string {
  const words = text.trim();
  return isAll(SINGLE_SPACED, words) ? words : inPieces(words, (piece) => piece.replace(UNTIDY_SPACE, " "), VISIBLE);
}

/** Whether a sticky pattern matches all of a text. */
function isAll(pattern: RegExp, text: string): boolean {
  pattern.lastIndex = 0;
  return pattern.test(text) && pattern.lastIndex === text.length;
}
