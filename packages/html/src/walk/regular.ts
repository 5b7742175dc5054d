// Copies the HTML that nearly all articles consist of: text, and allowed tags whose attributes are simply kept or dropped.
// It stops at any other `<`, having changed nothing, and `Walk` reads that the general way.

import { afterWebScheme } from "@moonfeed/xmlmini/internal";
import {
  ANNOTATION,
  type AttributeName,
  BREAK,
  type Element,
  FOREIGN,
  HIDDEN,
  KEPT,
  type Known,
  known as knownNames,
  LITERAL,
  PREFORMATTED,
  REPAIRED,
  REPAIRED_WITH_ATTRIBUTES,
  VOID,
} from "../elements.ts";
import { input, safeHtml } from "./buffers.ts";
import type { TextLayout } from "./layout.ts";
import type { Nesting } from "./nesting.ts";
import { ATTRIBUTE_START, ELEMENT_START, letters, step } from "./trie.ts";
import { bytesBefore, bytesBeforeOfTwo, markTextEnd, markValueEnd } from "./words.ts";

const IRREGULAR = -1;
const QUOTE = 34;
const APOSTROPHE = 39;
const SLASH = 47;
const LESS_THAN = 60;
const GREATER_THAN = 62;
const LOWER_CASE = 0x20202020;

// Characters as a word, the first in its lowest byte.
const EQUALS_QUOTE = 0x223d; // ="
// Four letters of each word that a repair looks for: highlight, lang, katex or latex, MathJax, and display.
const HIGH = 0x68676968; // high
const LANG = 0x676e616c; // lang
const ATEX = 0x78657461; // atex
const MATH = 0x6874614d; // Math
const PLAY = 0x79616c70; // play
const NUMBERED_ENTITY = 0x2326; // &#

const UNKNOWN: Element = { name: "", flags: 0, gap: 0, attributes: [], keeps: [], parents: 0, conflicts: 0 };

/** Where the tag that has been copied ends in the safe HTML. It counts only once its element has found a place. */
const pendingTag = { end: 0 };

/** Copies the text at `from`, and returns the offset of the next `<`, or the length. */
export function copyText(from: number, nesting: Nesting, layout: TextLayout | null): number {
  layout?.addSource(from, nesting.within(PREFORMATTED));
  const shift = (safeHtml.length - from) | 0;
  for (let at = from | 0; ; at = (at + 8) | 0) {
    const first = input.words.getInt32(at, true);
    const second = input.words.getInt32((at + 4) | 0, true);
    safeHtml.words.setInt32((at + shift) | 0, first, true);
    safeHtml.words.setInt32((at + shift + 4) | 0, second, true);
    const firstMarks = markTextEnd(first);
    const secondMarks = markTextEnd(second);
    if ((firstMarks | secondMarks) === 0) continue;
    const end = at + bytesBeforeOfTwo(firstMarks, secondMarks);
    safeHtml.length = end + shift;
    return end;
  }
}

/** Copies text and regular tags, and returns the offset of the first other `<`, or the length. */
export function copyRegular(from: number, nesting: Nesting, layout: TextLayout | null): number {
  const known = knownNames();
  for (let start = from | 0; ; ) {
    if (input.bytes[start] !== LESS_THAN) start = copyText(start, nesting, layout) | 0;
    if (start === input.length) return start;
    const closing = input.bytes[start + 1] === SLASH;
    let nameEnd = start + (closing ? 2 : 1);
    let state = ELEMENT_START;
    for (let letter = letterAt(nameEnd); letter !== 0; letter = letterAt(++nameEnd)) state = step(state, letter);
    const element = known.elements[state] ?? unknownElement(start + (closing ? 2 : 1), nameEnd);
    if (element === null || !isRegular(element, closing)) return start;
    const end = copyTag(start, nameEnd, closing, element, known);
    if (end === IRREGULAR) return start;
    const isKept = nesting.place(element, closing, layout);
    if (nesting.implied !== "") {
      safeHtml.add(nesting.takeImplied());
      copyTag(start, nameEnd, closing, element, known);
    }
    if (isKept) safeHtml.length = pendingTag.end;
    // Words on either side of a dropped block stay apart.
    else if (element.gap > 0) safeHtml.add("\n");
    start = end | 0;
  }
}

/** An unknown element is dropped, unless it may be MathML with a prefix. `null` for that, and for what is no name. */
function unknownElement(start: number, end: number): Element | null {
  const isName = start < end && (input.bytes[start] as number) > 64;
  return isName && (end - start < 4 || (input.words.getInt32(end - 4, true) | LOWER_CASE) !== (MATH | LOWER_CASE))
    ? UNKNOWN
    : null;
}

/** Whether a tag is simply kept or dropped. Of the elements that are kept, only start tags are repaired. */
function isRegular({ flags }: Element, closing: boolean): boolean {
  return (flags & (closing && flags & KEPT ? BREAK : REPAIRED | HIDDEN | LITERAL | FOREIGN | ANNOTATION)) === 0;
}

function letterAt(at: number): number {
  return letters[input.bytes[at] as number] as number;
}

function copyTag(start: number, nameEnd: number, closing: boolean, element: Element, known: Known): number {
  const end = copyName(start, nameEnd, safeHtml.length);
  if (input.bytes[nameEnd] !== GREATER_THAN) {
    return closing || element.flags & REPAIRED_WITH_ATTRIBUTES
      ? IRREGULAR
      : copyAttributes(nameEnd, end, element, known);
  }
  safeHtml.bytes[end] = GREATER_THAN;
  pendingTag.end = end + 1;
  return nameEnd + 1;
}

/** Copies in lower case. The bit that makes it so is already set in digits, `<` and `/`. Returns the end of the copy. */
function copyName(start: number, end: number, to: number): number {
  for (let at = start; at < end; at += 4) {
    safeHtml.words.setInt32(to + at - start, input.words.getInt32(at, true) | LOWER_CASE, true);
  }
  return to + end - start;
}

/** Takes attributes of the form ` name="value"`, in either quotes, and the end of their tag. */
function copyAttributes(from: number, to: number, element: Element, known: Known): number {
  let at = from | 0;
  let end = to | 0;
  for (let seen = 0; ; ) {
    const previous = at;
    while (isBlank(input.bytes[at] as number)) at++;
    const nameStart = at;
    let state = ATTRIBUTE_START;
    for (let letter = letterAt(at); letter !== 0; letter = letterAt(++at)) state = step(state, letter);
    if (at === nameStart) break;
    const quote = input.bytes[at + 1] as number;
    if (nameStart === previous || input.bytes[at] !== 61 || (quote !== QUOTE && quote !== APOSTROPHE)) return IRREGULAR;
    const valueStart = at + 2;
    const shift = (end + 1 - nameStart) | 0;
    let hasFragment = false;
    for (at = copyValue(valueStart, shift) | 0; input.bytes[at] !== quote; at = copyValue(at + 1, shift) | 0) {
      const code = input.bytes[at];
      if (code === 35) hasFragment = true;
      else if (code !== 38 && code !== APOSTROPHE) return IRREGULAR;
    }
    safeHtml.bytes[at++ + shift] = QUOTE;
    const name = known.attributes[state];
    if (name === undefined) continue;
    // The first of a repeated attribute wins.
    const bit = element.flags & KEPT ? (element.keeps[name.index] as number) & ~seen : 0;
    if ((bit !== 0 || name.isHint) && needsLook(name, valueStart, at - 1, hasFragment)) return IRREGULAR;
    if (bit === 0) continue;
    seen |= bit;
    safeHtml.bytes[end] = 32;
    for (let index = nameStart; index < valueStart - 2; index++)
      safeHtml.bytes[index + shift] = (input.bytes[index] as number) | 32;
    safeHtml.words.setUint16(valueStart - 2 + shift, EQUALS_QUOTE, true);
    end = at + shift;
  }
  if (input.bytes[at] === SLASH) {
    // Only a void element keeps its `/` or ` /`.
    if (element.flags & VOID) {
      if (input.bytes[at - 1] === 32) safeHtml.bytes[end++] = 32;
      safeHtml.bytes[end++] = SLASH;
    }
    at++;
  }
  safeHtml.bytes[end] = GREATER_THAN;
  pendingTag.end = end + 1;
  return input.bytes[at] === GREATER_THAN ? at + 1 : IRREGULAR;
}

function isBlank(code: number): boolean {
  return code <= 32 && code !== 0;
}

/** Copies up to and with the next quote, `#`, `&`, `<` or zero, and returns the offset of that. */
function copyValue(from: number, shift: number): number {
  for (let at = from | 0; ; at = (at + 4) | 0) {
    const word = input.words.getInt32(at, true);
    safeHtml.words.setInt32((at + shift) | 0, word, true);
    const marks = markValueEnd(word);
    if (marks !== 0) return at + bytesBefore(marks);
  }
}

/** Whether an attribute that is kept, or that is a hint, has to be read as a string. */
function needsLook({ name, isChecked }: AttributeName, start: number, end: number, hasFragment: boolean): boolean {
  // A link with a fragment may lead to a footnote.
  if (name === "href") return hasFragment || afterWebScheme(input.words, start) < 0;
  if (name === "class") return mayNameCodeOrFormula(start, end);
  return name === "style" ? maySetDisplay(start, end) : isChecked;
}

/** Repairs act on classes that hold `highlight`, `lang`, `katex`, `latex` or `MathJax`. */
function mayNameCodeOrFormula(start: number, end: number): boolean {
  for (let at = start; at + 4 <= end; at++) {
    const word = input.words.getInt32(at, true);
    if (word === LANG || word === HIGH || word === ATEX || word === MATH) return true;
  }
  return false;
}

function maySetDisplay(start: number, end: number): boolean {
  for (let at = start; at + 4 <= end; at++) {
    const word = input.words.getInt32(at, true);
    if ((word | LOWER_CASE) === PLAY || (word & 0xffff) === NUMBERED_ENTITY) return true;
  }
  return false;
}
