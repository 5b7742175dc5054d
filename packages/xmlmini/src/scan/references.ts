import { FeedError } from "@moonfeed/model";
import { replaceCodePoint } from "entities/decode";
import { isXmlCharacter } from "../bytes/references.ts";
import { entities } from "../text/entities.ts";
import { excerpt } from "../text/excerpt.ts";
import { Pieces } from "../text/pieces.ts";
import { withoutControl } from "./normalize.ts";
import { MAX_NAME } from "./qualified-name.ts";
import type { Source } from "./source.ts";

/** Records a repair at an index of the text that is being read, or of an earlier `source`. */
export type Fault = (message: string, index: number, source?: Source) => void;

/** No fault in an element that holds text, whose reader takes markup as it comes. */
export const MARKUP_IN_ENTITY = "An entity holds markup, which is read as text";

const REFERENCE = /&(?:#\d+|#[xX][\da-fA-F]+|[\w:.\-\u00b7-\uffff]+);/y;
const LOW_SURROGATE = /&#(5[67]\d{3}|[xX][dD][c-fC-F][\da-fA-F]{2});/y;
/** Entities expand as text. Markup in one is not read as elements. */
const MAX_ENTITY_NESTING = 64;
const PREDEFINED = /* @__PURE__ */ new Map(Object.entries({ lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" }));

interface Entity {
  /** `null` for an external one, which is never loaded. */
  written: string | null;
  isExpanding: boolean;
  expansion: { value: string; faults: Set<string> } | null;
}

const ignore: Fault = () => {};

/** Decodes all kinds of reference in the strings of one document, and reports their faults. */
export class References {
  /** An external DTD may declare entities, as Netscape's does those of HTML, so using them is then no fault. */
  hasExternalDtd = false;
  /** How many characters entities have expanded to. */
  expanded = 0;
  #limit: number;
  #referenceEnd = 0;
  /** Entities of the internal DTD, which most documents do not have. */
  #entities: Map<string, Entity> | null = null;
  #nesting = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  get hasEntities(): boolean {
    return this.#entities !== null;
  }

  isDeclared(name: string): boolean {
    return this.#entities?.has(name) === true;
  }

  /** Adds an entity of the internal DTD, unless its name is too long to be one. */
  declare(name: string, written: string | null): void {
    if (name.length > MAX_NAME) return;
    this.#entities ??= new Map();
    this.#entities.set(name, { written, isExpanding: false, expansion: null });
  }

  /** Replaces every reference. What is no reference stays as written, and is reported. */
  decode(text: string, fault: Fault): string {
    let at = text.indexOf("&");
    if (at < 0) return text;
    const decoded = new Pieces();
    let copied = 0;
    for (; at >= 0; at = text.indexOf("&", at + 1)) {
      const value = this.#reference(text, at, fault);
      if (value === null) continue;
      decoded.add(text.slice(copied, at) + value);
      copied = this.#referenceEnd;
      at = copied - 1;
    }
    return decoded.take() + text.slice(copied);
  }

  /** The value of the reference at `at`, or `null` if there is none. */
  #reference(text: string, at: number, fault: Fault): string | null {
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
    const predefined = PREDEFINED.get(name);
    if (predefined !== undefined) return predefined;
    const written = `&${name};`;
    const entity = this.#entities?.get(name);
    if (entity === undefined) {
      if (!this.hasExternalDtd) fault(`The entity ${excerpt(written)} is not declared`, at);
      return entities.strict(written);
    }
    if (entity.written === null || entity.isExpanding) {
      const problem = entity.isExpanding ? "refers to itself" : "is external and is not loaded";
      fault(`The entity ${excerpt(written)} ${problem}`, at);
      return "";
    }
    const { expanded } = this;
    if (entity.expansion === null) {
      if (++this.#nesting > MAX_ENTITY_NESTING) {
        throw new FeedError("LimitExceeded", `Entities are nested more than ${MAX_ENTITY_NESTING} deep`);
      }
      const faults = new Set(entity.written.includes("<") ? [MARKUP_IN_ENTITY] : []);
      entity.isExpanding = true;
      entity.expansion = { value: this.decode(entity.written, (one) => faults.size < 2 && faults.add(one)), faults };
      entity.isExpanding = false;
      this.#nesting--;
    }
    // Each use reports them, since the first may have been in text that is scanned again.
    const { value, faults } = entity.expansion;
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

/** As in HTML, 128 to 159 are read as windows-1252: a publisher who writes `&#146;` means an apostrophe. */
function character(code: number): string {
  if (code < 32 ? !isXmlCharacter(code) : code >> 1 === 0x7fff) return withoutControl(String.fromCharCode(code));
  return String.fromCodePoint(replaceCodePoint(code));
}
