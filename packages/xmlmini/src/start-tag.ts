import type { Characters } from "./characters.ts";
import { type Attribute, NONE } from "./element.ts";
import { excerpt } from "./excerpt.ts";
import type { Name, Names } from "./names.ts";
import type { Fault } from "./references.ts";
import { endOfName } from "./spellings.ts";

/** The text ends before the construct does. */
export const INCOMPLETE = -1;
/** The `<` starts no tag. */
export const NOT_A_TAG = -2;

const SPACE = 32;
const SLASH = 47;
const LESS_THAN = 60;
const EQUALS = 61;
const GREATER_THAN = 62;

/** How far past a `<` a closing quote is looked for, before the quote counts as missing. */
const MAX_VALUE_WITH_MARKUP = 2048;
const END_OF_UNQUOTED = /[\s<]|\/?>/g;
const END_OF_UNCLOSED = /<|\/?>/g;
const CURLY_QUOTES = /^[“”‘’]|[“”‘’]$/g;

/** The index of the first character that is not white space. */
export function endOfSpace(text: string, from: number): number {
  let index = from;
  while (index < text.length && text.charCodeAt(index) <= SPACE) index++;
  return index;
}

/** Reads start tags, however loose their attributes. The last tag's parts are fields, to save an object for each. */
export class StartTagReader {
  name!: Name;
  attributes: Attribute[] = NONE;
  isSelfClosing = false;
  #text: string;
  #isFinal: boolean;
  #characters: Characters;
  #names: Names;
  #fault: Fault;
  #value = "";

  constructor(text: string, isFinal: boolean, characters: Characters, names: Names, fault: Fault) {
    this.#text = text;
    this.#isFinal = isFinal;
    this.#characters = characters;
    this.#names = names;
    this.#fault = fault;
  }

  /** Reads the tag at `start` and returns the index after it, {@link INCOMPLETE} or {@link NOT_A_TAG}. */
  read(start: number, isInText: boolean): number {
    const text = this.#text;
    const name = this.#names.next(text, start + 1, true);
    if (name === null) return endOfName(text, start + 1) === text.length ? INCOMPLETE : NOT_A_TAG;
    const nameEnd = start + 1 + name.spelling.length;
    this.name = name;
    this.attributes = NONE;
    this.isSelfClosing = false;
    return text.charCodeAt(nameEnd) === GREATER_THAN ? nameEnd + 1 : this.#readAttributes(start, nameEnd, isInText);
  }

  #readAttributes(start: number, from: number, isInText: boolean): number {
    const text = this.#text;
    const { length } = text;
    let index = from;
    let isLoose = false;
    let hasValues = false;
    for (;;) {
      const previous = index;
      let code = 0;
      for (; index < length; index++) {
        code = text.charCodeAt(index);
        if (code > SPACE) break;
      }
      if (index === length) return INCOMPLETE;
      if (
        code === GREATER_THAN ||
        (code === SLASH && index + 1 < length && text.charCodeAt(index + 1) === GREATER_THAN)
      ) {
        this.isSelfClosing = code === SLASH;
        index += code === SLASH ? 2 : 1;
        break;
      }
      if (code === LESS_THAN) {
        // In a text, `a <b c` is a comparison. Elsewhere the tag has lost its `>`.
        if (isInText && !hasValues) return NOT_A_TAG;
        isLoose = true;
        break;
      }
      const name = this.#names.next(text, index, false);
      const nameEnd = name === null ? endOfName(text, index) : index + name.spelling.length;
      let equals = nameEnd;
      if (name === null || text.charCodeAt(equals) !== EQUALS) {
        equals = endOfSpace(text, nameEnd);
        if (equals === length) return INCOMPLETE;
        if (text.charCodeAt(equals) !== EQUALS) {
          isLoose = true;
          index = Math.max(nameEnd, index + 1);
          continue;
        }
      }
      if (index === previous || name === null) isLoose = true;
      index = this.#readValue(equals + 1);
      if (index === INCOMPLETE) return INCOMPLETE;
      hasValues = true;
      if (name === null) continue;
      const attribute = { name, value: this.#value, isRead: false };
      if (this.attributes === NONE) this.attributes = [attribute];
      // The tree refuses a tag that has this many, so there is no use in reading on.
      else if (this.attributes.push(attribute) > this.#names.limit) return index;
    }
    if (isLoose) this.#fault(`The tag <${excerpt(this.name.written)}> is malformed`, start);
    return index;
  }

  #readValue(start: number): number {
    const text = this.#text;
    if (start === text.length) return INCOMPLETE;
    const quote = text.charCodeAt(start);
    if (quote !== 34 && quote !== 39) {
      return quote <= SPACE ? this.#readValue(endOfSpace(text, start)) : this.#readLooseValue(END_OF_UNQUOTED, start);
    }

    const end = text.indexOf(quote === 34 ? '"' : "'", start + 1);
    const lessThan = this.#characters.lessThan.from(start);
    if (end < 0 || lessThan < end) {
      const horizon = lessThan + MAX_VALUE_WITH_MARKUP;
      const isNear = end >= 0 && end < horizon;
      // The verdict must not depend on where a chunk ends.
      if (!this.#isFinal && (isNear ? end + 1 : horizon) >= text.length) return INCOMPLETE;
      if (!isNear || !/[\s/>]/.test(text.charAt(end + 1))) return this.#readLooseValue(END_OF_UNCLOSED, start + 1);
      this.#fault('A "<" in an attribute should be written "&lt;"', lessThan);
    }
    this.#value = this.#characters.attribute(start + 1, end);
    return end + 1;
  }

  #readLooseValue(ending: RegExp, start: number): number {
    ending.lastIndex = start;
    const end = ending.exec(this.#text)?.index;
    if (end === undefined) return INCOMPLETE;
    this.#fault("An attribute's value should stand between straight quotes", start);
    this.#value = this.#characters.attribute(start, end).replace(CURLY_QUOTES, "");
    return end;
  }
}
