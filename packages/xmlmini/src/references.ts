import { FeedError } from "@moonfeed/model";
import { decodeHTMLStrict, replaceCodePoint } from "entities/decode";
import type { Source } from "./source.ts";

/** Records a repair at an index of the text that is being read, or of an earlier `source`. */
export type Fault = (message: string, index: number, source?: Source) => void;

/** No fault in an element that holds text, whose reader takes markup as it comes. */
export const MARKUP_IN_ENTITY = "An entity holds markup, which is read as text";

const REFERENCE = /&(?:#(\d+|[xX][\da-fA-F]+)|([\w:.\-\u00b7-\uffff]+));/y;
const LOW_SURROGATE = /&#(5[67]\d{3}|[xX][dD][c-fC-F][\da-fA-F]{2});/y;
const MAX_ENTITY_NESTING = 64;

const ignore: Fault = () => {};
const codeOf = (digits: string): number => Number(`0${digits}`);

/** Decodes the entity and character references of one document. */
export class References {
  /** Entities of the internal DTD. An external one is `null`: it is never loaded. */
  readonly declared = new Map<string, string | null>();
  /** An external DTD may declare entities, as Netscape's does those of HTML, so using them is then no fault. */
  hasExternalDtd = false;
  /** How many characters entities have expanded to. */
  expanded = 0;
  #limit: number;
  #expansions = new Map<string, { value: string; faults: Set<string> }>();
  #expanding = new Set<string>();

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** Replaces every reference. What is no reference stays as written, and is reported. */
  decode(text: string, fault: Fault): string {
    let decoded = "";
    let copied = 0;
    for (let at = text.indexOf("&"); at >= 0; ) {
      // Escaped HTML is mostly these four, so they are told apart without a regular expression.
      const first = text.charCodeAt(at + 1);
      let value: string;
      let end = at + 4;
      if ((first === 108 || first === 103) && text.charCodeAt(at + 2) === 116 && text.charCodeAt(at + 3) === 59) {
        value = first === 108 ? "<" : ">";
      } else if (first === 113 && text.startsWith("uot;", at + 2)) {
        value = '"';
        end = at + 6;
      } else if (first === 97 && text.startsWith("mp;", at + 2)) {
        value = "&";
        end = at + 5;
      } else {
        REFERENCE.lastIndex = at;
        const match = REFERENCE.exec(text);
        if (match === null) {
          fault('A bare "&" should be written "&amp;"', at);
          at = text.indexOf("&", at + 1);
          continue;
        }
        end = REFERENCE.lastIndex;
        const digits = match[1];
        if (digits === undefined) value = this.#entity(match[2] as string, at, fault);
        else {
          const code = codeOf(digits);
          LOW_SURROGATE.lastIndex = end;
          // Programs that escape UTF-16 unit by unit write an emoji as two references.
          const low = code >> 10 === 0x36 ? LOW_SURROGATE.exec(text)?.[1] : undefined;
          if (!isXmlCharacter(code) || digits[0] === "X") fault(`XML does not allow ${excerpt(match[0])}`, at);
          if (low === undefined) value = character(code);
          else {
            value = String.fromCharCode(code, codeOf(low));
            end = LOW_SURROGATE.lastIndex;
          }
        }
      }
      decoded += text.slice(copied, at) + value;
      copied = end;
      at = text.indexOf("&", end);
    }
    return decoded + text.slice(copied);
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
      if (this.#expanding.add(name).size > MAX_ENTITY_NESTING) {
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

/** Shortens a document's text for a message. */
export function excerpt(text: string): string {
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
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
