import { find } from "@moonfeed/xmlmini/internal";
import { type AttributeName, type Element, known } from "../elements.ts";
import { input } from "./buffers.ts";
import { commentEnd, startsComment } from "./skip.ts";
import { ATTRIBUTE_START, ELEMENT_START, letters, step } from "./trie.ts";
import { bytesBefore, markValueEnd } from "./words.ts";

/** The input ends inside the tag. */
export const CUT_OFF = 0;
/** The `<` starts no tag. */
export const NOT_A_TAG = -1;

const SLASH = 47;
const EQUALS = 61;
const GREATER = 62;
const ATTRIBUTE = /([^\0- />][^\0- />=]*)(?:[\0- ]*=[\0- ]*(?:"([^"]*)"|'([^']*)'|([^\0- >]*)))?/g;
/** How many attributes of one tag `allAttributes` reads. */
const MAX_ATTRIBUTES = 100;

/** A known attribute, with the offsets of its name and of its value without quotes. */
export interface Attribute {
  known: AttributeName;
  start: number;
  nameEnd: number;
  valueStart: number;
  valueEnd: number;
}

/** Reads the input's tags as the HTML tokenizer does. It holds the last one read. */
export class Tag {
  element: Element | undefined = undefined;
  closing = false;
  /** Whether its name and those of its attributes were written in lower case. */
  lowerCase = true;
  nameStart = 0;
  nameEnd = 0;
  selfClosing = false;
  /** Its attributes whose names are known. */
  attributes: Attribute[] = [];
  /** How many of `attributes` belong to this tag. */
  size = 0;
  /** Whether it has any attribute, known or not. */
  hasAttributes = false;
  hasUnknownAttributes = false;
  /** Whether it has an attribute that is a hint. */
  hasHints = false;
  /** Whether a value between quotes holds a `<`. */
  hasLessThan = false;
  /** The values, as HTML, that repairs have given its attributes. Null removes one. */
  edits: Map<string, string | null> | null = null;
  /** The input. */
  readonly html: Uint8Array;
  /** The offset after its `>`. */
  #end = 0;
  #source: string | null = null;
  readonly #known = known();

  constructor(html: Uint8Array) {
    this.html = html;
  }

  /** Reads the tag whose `<` is at `start`. Returns the offset after it, {@link CUT_OFF} or {@link NOT_A_TAG}. */
  read(start: number): number {
    const { bytes } = input;
    const closing = bytes[start + 1] === SLASH;
    let at = start + (closing ? 2 : 1);
    let code = bytes[at] as number;
    if ((code | 32) < 97 || (code | 32) > 122) return NOT_A_TAG;
    let state = ELEMENT_START;
    this.lowerCase = true;
    this.nameStart = at;
    do {
      if (code <= 90 && code > 64) this.lowerCase = false;
      state = step(state, letters[code] as number);
      code = bytes[++at] as number;
    } while (code > 32 && code !== GREATER && code !== SLASH);
    this.nameEnd = at;
    this.element = this.#known.elements[state];
    this.closing = closing;
    this.size = 0;
    this.edits = this.#source = null;
    this.hasAttributes = this.hasUnknownAttributes = this.hasHints = this.hasLessThan = this.selfClosing = false;
    this.#end = this.#readAttributes(at);
    return this.#end;
  }

  #readAttributes(from: number): number {
    const { bytes, length } = input;
    let slash = 0;
    for (let at = from; at < length; ) {
      let code = bytes[at] as number;
      const start = at++;
      if (code === GREATER) {
        this.selfClosing = slash === start;
        return at;
      }
      if (code === SLASH) slash = at;
      if (code === SLASH || code <= 32) continue;

      // The first character is part of the name, even if it is `=`.
      let state = ATTRIBUTE_START;
      for (; ; at++) {
        if (code > 64 && code <= 90) this.lowerCase = false;
        state = step(state, letters[code] as number);
        code = bytes[at] as number;
        if (code <= GREATER && (code >= EQUALS || code <= 32 || code === SLASH)) break;
      }
      const nameEnd = at;
      let valueStart = at;
      let valueEnd = at;
      while (code <= 32 && at < length) code = bytes[++at] as number;
      if (code === EQUALS) {
        do code = bytes[++at] as number;
        while (code <= 32 && at < length);
        if (code === 34 || code === 39) {
          valueStart = at + 1;
          valueEnd = this.#findQuote(code, valueStart);
          at = valueEnd + 1;
        } else {
          valueStart = at;
          while (code > 32 && code !== GREATER) code = bytes[++at] as number;
          valueEnd = at;
        }
      }
      this.hasAttributes = true;
      const name = this.#known.attributes[state];
      if (name === undefined) this.hasUnknownAttributes = true;
      // Only the first of a name counts, so a tag with millions needs no long list.
      if (name === undefined || (this.size >= 16 && this.#find(name.name) !== undefined)) continue;
      this.attributes[this.size++] = { known: name, start, nameEnd, valueStart, valueEnd };
      if (name.isHint) this.hasHints = true;
    }
    return CUT_OFF;
  }

  /** The offset of the next such quote, or the length. */
  #findQuote(quote: number, from: number): number {
    for (let at = from | 0; ; at = (at + 1) | 0) {
      let marks = markValueEnd(input.words.getInt32(at, true));
      for (; marks === 0; marks = markValueEnd(input.words.getInt32(at, true))) at = (at + 4) | 0;
      at = (at + bytesBefore(marks)) | 0;
      const code = input.bytes[at];
      if (code === quote || code === 0) return at;
      if (code === 60) this.hasLessThan = true;
    }
  }

  /** The offset of its `<`. */
  get start(): number {
    return this.nameStart - (this.closing ? 2 : 1);
  }

  /** Its name in lower case. */
  name(): string {
    return input.text(this.nameStart, this.nameEnd).toLowerCase();
  }

  /** What stands between its name and its `>`. */
  source(): string {
    this.#source ??= input.text(this.nameEnd, this.#end - 1);
    return this.#source;
  }

  /** The value of one of its `attributes`, as written. */
  written({ valueStart, valueEnd }: Attribute): string {
    const { nameEnd } = this;
    const source = this.source();
    // In ASCII, the offsets of bytes are those of characters.
    const isAscii = source.length === this.#end - 1 - nameEnd;
    return isAscii ? source.slice(valueStart - nameEnd, valueEnd - nameEnd) : input.text(valueStart, valueEnd);
  }

  /** Its attributes as written, known or not, by their names in lower case. This is slow. */
  allAttributes(): Map<string, string> {
    const all = new Map<string, string>();
    const source = this.source();
    ATTRIBUTE.lastIndex = 0;
    for (let match = ATTRIBUTE.exec(source); match && all.size < MAX_ATTRIBUTES; match = ATTRIBUTE.exec(source)) {
      const name = (match[1] as string).toLowerCase();
      if (!all.has(name)) all.set(name, match[2] ?? match[3] ?? match[4] ?? "");
    }
    return all;
  }

  /** Gives an attribute another value, or with null removes it. */
  set(name: string, value: string | null): this {
    this.edits ??= new Map();
    this.edits.set(name, value);
    return this;
  }

  /** The value that was set for a known attribute, or else that of the first with this name, as written. */
  attribute(name: string): string | undefined {
    if (this.edits?.has(name)) return this.edits.get(name) ?? undefined;
    const found = this.#find(name);
    return found && this.written(found);
  }

  #find(name: string): Attribute | undefined {
    for (let index = 0; index < this.size; index++) {
      const attribute = this.attributes[index] as Attribute;
      if (attribute.known.name === name) return attribute;
    }
  }
}

/** Reads the first tag at or after `from`, passing over comments. Returns the offset after it, or {@link CUT_OFF}. */
export function nextTag(tag: Tag, from: number): number {
  const { html } = tag;
  for (let start = find(html, 60, from); start < html.length; ) {
    const end = tag.read(start);
    if (end !== NOT_A_TAG) return end;
    start = find(html, 60, startsComment(html, start) ? commentEnd(html, start) : start + 1);
  }
  return CUT_OFF;
}
