import { FeedError, TextMap, TextSet } from "@moonfeed/model";
import { decodeHTMLStrict, replaceCodePoint } from "entities/decode";
import { DenseText, MAX_DENSE_LENGTH } from "./dense-text.ts";
import { detach } from "./detach.ts";
import { excerpt } from "./excerpt.ts";
import type { Source } from "./source.ts";

/** Records a repair at an index of the text that is being read, or of an earlier `source`. */
export type Fault = (message: string, index: number, source?: Source) => void;

/** No fault in an element that holds text, whose reader takes markup as it comes. */
export const MARKUP_IN_ENTITY = "An entity holds markup, which is read as text";

const REFERENCE = /&(?:#\d+|#[xX][\da-fA-F]+|[\w:.\-\u00b7-\uffff]+);/y;
const LOW_SURROGATE = /&#(5[67]\d{3}|[xX][dD][c-fC-F][\da-fA-F]{2});/y;
const MAX_ENTITY_NESTING = 64;
/** Text is dense where references are on average closer than this. */
const DENSE_GAP = 32;
/** V8 keeps a link for each `+=`, far larger than a reference. After this many, they are copied into one string. */
const MAX_LINKS = 16_384;

const ignore: Fault = () => {};

/** Decodes the entity and character references of one document. */
export class References {
  /** Entities of the internal DTD. An external one is `null`: it is never loaded. */
  readonly declared = new TextMap<string | null>();
  /** An external DTD may declare entities, as Netscape's does those of HTML, so using them is then no fault. */
  hasExternalDtd = false;
  /** How many characters entities have expanded to. */
  expanded = 0;
  #limit: number;
  #referenceEnd = 0;
  #dense = new DenseText();
  #expansions = new TextMap<{ value: string; faults: Set<string> }>();
  #expanding = new TextSet();

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** Replaces every reference from `start` to `end`. What is no reference stays as written, and is reported. */
  decode(text: string, fault: Fault, start = 0, end = text.length): string {
    let joined = "";
    let decoded = "";
    let links = 0;
    let copied = start;
    // Each reference adds to this, and each character between two takes from it.
    let density = 0;
    let isUsual = true;
    for (let at = text.indexOf("&", start); at >= 0 && at < end; ) {
      density += DENSE_GAP - (at - copied);
      if (density > 4 * DENSE_GAP && end - at > 4 * DENSE_GAP) {
        // Starting over gives one flat string, often one byte wide, which is quicker to read than two that are joined.
        const from = isUsual && at - start < MAX_DENSE_LENGTH / 2 ? start : at;
        const stop = end - from <= MAX_DENSE_LENGTH ? end : text.lastIndexOf("&", from + MAX_DENSE_LENGTH);
        const run = stop > at ? this.#dense.decode(text.slice(from, stop)) : null;
        density = run === null ? -(2 ** 30) : 0;
        if (run !== null) {
          decoded = from === start ? run : decoded + text.slice(copied, at) + run;
          at = copied = stop;
          isUsual = false;
          continue;
        }
      }
      // Escaped HTML is mostly these four, so they are told apart without a regular expression.
      const code = at + 3 < end ? text.charCodeAt(at + 1) : 0;
      let value: string | null;
      let next = at + 4;
      if ((code === 108 || code === 103) && text.charCodeAt(at + 2) === 116 && text.charCodeAt(at + 3) === 59) {
        value = code === 108 ? "<" : ">";
      } else if (code === 113 && at + 6 <= end && text.endsWith("uot;", at + 6)) {
        value = '"';
        next = at + 6;
      } else if (code === 97 && at + 5 <= end && text.endsWith("mp;", at + 5)) {
        value = "&";
        next = at + 5;
      } else {
        isUsual = false;
        value = this.#otherReference(text, at, fault);
        next = value === null ? at + 1 : this.#referenceEnd;
      }
      if (value !== null) {
        // Added one by one: V8 would copy two short pieces to join them, but only links them to a long string.
        if (at > copied) decoded += text.slice(copied, at);
        decoded += value;
        copied = next;
        if (++links % MAX_LINKS === 0) {
          joined += detach(decoded);
          decoded = "";
        }
      }
      at = next < end && text.charCodeAt(next) === 38 ? next : text.indexOf("&", next);
    }
    return joined + decoded + text.slice(copied, end);
  }

  /** The value of the reference at `at`, or `null` if there is none. */
  #otherReference(text: string, at: number, fault: Fault): string | null {
    REFERENCE.lastIndex = at;
    if (!REFERENCE.test(text)) {
      fault('A bare "&" should be written "&amp;"', at);
      return null;
    }
    let end = REFERENCE.lastIndex;
    let value: string;
    if (text.charCodeAt(at + 1) !== 35) value = this.#entity(text.slice(at + 1, end - 1), at, fault);
    else {
      const code = codeAt(text, at, end);
      LOW_SURROGATE.lastIndex = end;
      if (!isXmlCharacter(code) || text.charCodeAt(at + 2) === 88) {
        fault(`XML does not allow ${excerpt(text.slice(at, end))}`, at);
      }
      // Programs that escape UTF-16 unit by unit write an emoji as two references.
      if (code >> 10 === 0x36 && LOW_SURROGATE.test(text)) {
        value = String.fromCharCode(code, codeAt(text, end, LOW_SURROGATE.lastIndex));
        end = LOW_SURROGATE.lastIndex;
      } else value = character(code);
    }
    this.#referenceEnd = end;
    return value;
  }

  /** Decodes text that the scanner has been over, and so has been reported and counted. */
  decodeAgain(text: string): string {
    const { expanded } = this;
    this.expanded = 0;
    const decoded = this.decode(text, ignore);
    this.expanded = expanded;
    return decoded;
  }

  #entity(name: string, at: number, fault: Fault): string {
    if (name === "apos") return "'";
    const written = `&${name};`;
    const declared = this.declared.get(name);
    if (declared === undefined) {
      if (!this.hasExternalDtd) fault(`The entity ${excerpt(written)} is not declared`, at);
      return decodeHTMLStrict(written);
    }
    if (declared === null || this.#expanding.has(name)) {
      fault(`The entity ${excerpt(written)} ${declared ? "refers to itself" : "is external and is not loaded"}`, at);
      return "";
    }
    const { expanded } = this;
    let expansion = this.#expansions.get(name);
    if (expansion === undefined) {
      this.#expanding.add(name);
      if (this.#expanding.size > MAX_ENTITY_NESTING) {
        throw new FeedError("LimitExceeded", `Entities are nested more than ${MAX_ENTITY_NESTING} deep`);
      }
      const faults = new Set(declared.includes("<") ? [MARKUP_IN_ENTITY] : []);
      expansion = { value: this.decode(declared, (message) => faults.size < 2 && faults.add(message)), faults };
      this.#expanding.delete(name);
      this.#expansions.set(name, expansion);
    }
    // Each use reports them, since the first may have been in text that is scanned again.
    const { value, faults } = expansion;
    for (const message of faults) fault(message, at);
    this.expanded = expanded + value.length;
    if (this.expanded > this.#limit) {
      throw new FeedError(
        "LimitExceeded",
        `Entities expand to over ${this.#limit} characters (limits.entityExpansion)`,
      );
    }
    return value;
  }
}

/** The number in the character reference from `start` to `end`. */
function codeAt(text: string, start: number, end: number): number {
  const isHex = text.charCodeAt(start + 2) > 57;
  let code = 0;
  for (let index = start + (isHex ? 3 : 2); index < end - 1 && code <= 0x10ffff; index++) {
    const digit = text.charCodeAt(index);
    code = code * (isHex ? 16 : 10) + (digit & 15) + (digit > 57 ? 9 : 0);
  }
  return code;
}

/** XML 1.0, section 2.2. */
function isXmlCharacter(code: number): boolean {
  if (code < 32) return code === 9 || code === 10 || code === 13;
  return code < 0xd800 || (code >= 0xe000 && code <= 0x10ffff && code !== 0xfffe && code !== 0xffff);
}

/** As in HTML, 128 to 159 are read as windows-1252: a publisher who writes `&#146;` means an apostrophe. */
function character(code: number): string {
  if (code < 32 ? !isXmlCharacter(code) : code >> 1 === 0x7fff) return withoutControl(String.fromCharCode(code));
  return String.fromCodePoint(replaceCodePoint(code));
}

/** What stands in for a forbidden character. Vertical tabs and form feeds part words, so they leave a space. */
export function withoutControl(control: string): string {
  return control === "\v" || control === "\f" ? " " : "";
}
