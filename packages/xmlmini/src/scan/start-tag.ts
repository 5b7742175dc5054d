import { endOfSpace, find } from "../bytes/search.ts";
import { countCharacters, spaceLength, textIn } from "../bytes/utf8.ts";
import { excerpt } from "../text/excerpt.ts";
import type { Characters } from "./characters.ts";
import { Attribute } from "./element.ts";
import { Lookahead } from "./lookahead.ts";
import type { Name } from "./names.ts";
import { endOfName } from "./qualified-name.ts";
import type { ScanState } from "./state.ts";
import { setText } from "./texts.ts";

/** The text ends before the construct does. */
export const INCOMPLETE = -1;
/** The `<` starts no tag. */
export const NOT_A_TAG = -2;

const SLASH = 47;
const LESS_THAN = 60;
const EQUALS = 61;
const GREATER_THAN = 62;

/** For how many characters past a `<` a closing quote is looked for, before the quote counts as missing. */
const MAX_VALUE_WITH_MARKUP = 2048;
const CURLY_QUOTES = /^[“”‘’]|[“”‘’]$/g;

/** The parts of a start tag. */
export interface StartTag {
  name: Name;
  firstAttribute: Attribute | null;
  isSelfClosing: boolean;
}

/** Reads start tags, however loose their attributes. It holds the parts of the last one. */
export class StartTagReader implements StartTag {
  name!: Name;
  firstAttribute: Attribute | null = null;
  attributeCount = 0;
  isSelfClosing = false;
  readonly lessThan: Lookahead;
  readonly #bytes: Uint8Array;
  readonly #isFinal: boolean;
  readonly #characters: Characters;
  readonly #state: ScanState;
  #value = "";

  constructor(bytes: Uint8Array, isFinal: boolean, characters: Characters, state: ScanState) {
    this.lessThan = new Lookahead(bytes, "<");
    this.#bytes = bytes;
    this.#isFinal = isFinal;
    this.#characters = characters;
    this.#state = state;
  }

  /** Reads the tag at `start` and returns the index after it, {@link INCOMPLETE} or {@link NOT_A_TAG}. */
  read(start: number, isInText: boolean): number {
    const bytes = this.#bytes;
    const { length } = bytes;
    const { tree, fault } = this.#state;
    const { names } = tree;
    let index = endOfName(bytes, start + 1);
    if (index === length) return INCOMPLETE;
    const tagName = names.of(textIn(bytes, start + 1, index));
    if (tagName === null) return NOT_A_TAG;
    this.name = tagName;
    this.firstAttribute = null;
    this.attributeCount = 0;
    this.isSelfClosing = false;
    let last: Attribute | null = null;
    let isLoose = false;
    let hasValues = false;
    for (;;) {
      const previous = index;
      index = endOfSpace(bytes, index);
      if (index === length) return INCOMPLETE;
      if (this.#endsTag(index)) {
        this.isSelfClosing = bytes[index] === SLASH;
        index += this.isSelfClosing ? 2 : 1;
        break;
      }
      if (bytes[index] === LESS_THAN) {
        // In a text, `a <b c` is a comparison. Elsewhere the tag has lost its `>`.
        if (isInText && !hasValues) return NOT_A_TAG;
        isLoose = true;
        break;
      }
      const nameEnd = endOfName(bytes, index);
      const equals = endOfSpace(bytes, nameEnd);
      if (equals === length) return INCOMPLETE;
      if (bytes[equals] !== EQUALS) {
        isLoose = true;
        index = Math.max(nameEnd, index + 1);
        continue;
      }
      const name = names.of(textIn(bytes, index, nameEnd));
      if (index === previous || name === null) isLoose = true;
      index = this.#readValue(endOfSpace(bytes, equals + 1));
      if (index === INCOMPLETE) return INCOMPLETE;
      hasValues = true;
      if (name === null) continue;
      const attribute: Attribute = new Attribute(name);
      setText(attribute, this.#value);
      if (last === null) this.firstAttribute = attribute;
      else last.next = attribute;
      last = attribute;
      // The tree refuses a tag that has this many, so there is no use in reading on.
      if (++this.attributeCount > names.limit) return index;
    }
    if (isLoose) fault(`The tag <${excerpt(tagName.written)}> is malformed`, start);
    return index;
  }

  #endsTag(at: number): boolean {
    const bytes = this.#bytes;
    return bytes[at] === GREATER_THAN || (bytes[at] === SLASH && bytes[at + 1] === GREATER_THAN);
  }

  #readValue(start: number): number {
    const bytes = this.#bytes;
    if (start === bytes.length) return INCOMPLETE;
    const quote = bytes[start] as number;
    if (quote !== 34 && quote !== 39) return this.#readLooseValue(start, true);
    const end = find(bytes, quote, start + 1);
    const lessThan = this.lessThan.from(start);
    if (end === bytes.length || lessThan < end) {
      // A character takes up to three bytes for each place that it has in a string.
      const horizon = lessThan + 3 * MAX_VALUE_WITH_MARKUP;
      const isNear =
        end < Math.min(horizon, bytes.length) && countCharacters(bytes, lessThan, end) < MAX_VALUE_WITH_MARKUP;
      // The verdict must not depend on where a chunk ends.
      if (!this.#isFinal && (isNear ? end + 1 : horizon) >= bytes.length) return INCOMPLETE;
      const next = bytes[end + 1];
      const isClosed = isNear && (next === SLASH || next === GREATER_THAN || spaceLength(bytes, end + 1) > 0);
      if (!isClosed) return this.#readLooseValue(start + 1, false);
      this.#state.fault('A "<" in an attribute should be written "&lt;"', lessThan);
    }
    this.#value = this.#characters.attribute(start + 1, end);
    return end + 1;
  }

  /** A value with no closing quote ends with its tag. One with no quotes at all `endsAtSpace` too. */
  #readLooseValue(start: number, endsAtSpace: boolean): number {
    const bytes = this.#bytes;
    let end = start;
    for (; end < bytes.length && bytes[end] !== LESS_THAN && !this.#endsTag(end); end++) {
      if (endsAtSpace && spaceLength(bytes, end) > 0) break;
    }
    if (end === bytes.length) return INCOMPLETE;
    this.#state.fault("An attribute's value should stand between straight quotes", start);
    this.#value = this.#characters.attribute(start, end).replace(CURLY_QUOTES, "");
    return end;
  }
}
