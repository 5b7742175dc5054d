import { FeedError } from "@moonfeed/model";
import { detach } from "./detach.ts";

const NAME_START =
  "A-Za-z_À-ÖØ-öø-\u02ff\u0370-\u037d\u037f-\u1fff\u200c-\u200d\u2070-\u218f\u2c00-\u2fef\u3001-\udb7f\udc00-\udfff\uf900-\ufdcf\ufdf0-\ufffd";
const NAME_PART = `[${NAME_START}][${NAME_START}\\d.·\u0300-\u036f\u203f\u2040-]*`;
const QUALIFIED_NAME = new RegExp(`^(?:${NAME_PART}:)?${NAME_PART}$`);
/** Nearly every name. It is several times quicker to match. */
const ASCII_NAME = /^[A-Za-z_][\w.-]*(?::[A-Za-z_][\w.-]*)?$/;
const SHORT_NAME = 64;
/** V8 hashes a far longer string by its length alone, so a map of such names would take quadratic time. */
const MAX_NAME = 8192;

/** Whether this is a name, with at most one prefix (Namespaces in XML, section 4). */
export function isName(text: string): boolean {
  return text.length <= MAX_NAME && (ASCII_NAME.test(text) || QUALIFIED_NAME.test(text));
}

/** A name as written, once for each document. `Meaning` is what its user keeps with it. */
export interface Spelling<Meaning> {
  written: string;
  /** `written.length`, which is slow to ask of strings of many kinds. */
  length: number;
  /** The elements whose start tags came after this one's. */
  nextElements: Followers<Meaning>;
  /** The attributes that came after this name in a tag. */
  nextAttributes: Followers<Meaning>;
  meaning: Meaning | null;
  otherMeaning: Meaning | null;
}

/** The last two of the names that came after another. */
interface Followers<Meaning> {
  last: Spelling<Meaning> | null;
  other: Spelling<Meaning> | null;
}

/**
 * The distinct names of a document. Items repeat their names in the same order, so the next name is first compared
 * with those that followed the last one before. That saves slicing and hashing it.
 */
export class Spellings<Meaning> {
  /** By a hash of the name, or the next free number. Hashing it here saves slicing it. */
  #known = new Map<number, Spelling<Meaning>>();
  /** Random, so that no document can be made to collide. */
  #seed = (Math.random() * 2 ** 30) | 0;
  #lastElement = spell<Meaning>("");
  #lastName = this.#lastElement;
  #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** The next name of the document, which starts at `start`; `null` if what stands there is no XML name. */
  next(text: string, start: number, isElement: boolean): Spelling<Meaning> | null {
    const followers = isElement ? this.#lastElement.nextElements : this.#lastName.nextAttributes;
    let found = followers.last;
    if (found === null || !standsAt(found, text, start)) {
      found = followers.other;
      if (found === null || !standsAt(found, text, start)) found = this.at(text, start);
      if (found === null) return null;
      followers.other = followers.last;
      followers.last = found;
    }
    if (isElement) this.#lastElement = found;
    this.#lastName = found;
    return found;
  }

  /** As {@link next}, for a name that says nothing of those that follow. One that the text cuts off is `null`. */
  at(text: string, start: number): Spelling<Meaning> | null {
    const { length } = text;
    let hash = this.#seed;
    let end = start;
    for (; end < length; end++) {
      const code = text.charCodeAt(end);
      if (endsName(code)) break;
      hash = Math.imul(hash ^ code, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    if (end === length || end - start > MAX_NAME) return null;
    for (hash >>>= 2; ; hash++) {
      const found = this.#known.get(hash);
      if (found === undefined) return this.#add(hash, copyOf(text, start, end));
      if (standsAt(found, text, start)) return found;
    }
  }

  #add(hash: number, written: string): Spelling<Meaning> | null {
    if (!isName(written)) return null;
    if (this.#known.size >= this.#limit) {
      throw new FeedError("LimitExceeded", `There are more than ${this.#limit} different names (limits.elements)`);
    }
    const spelling = spell<Meaning>(written);
    this.#known.set(hash, spelling);
    return spelling;
  }
}

/** Whether this name, and no longer one, starts at `start`. */
function standsAt({ written, length }: Spelling<unknown>, text: string, start: number): boolean {
  const end = start + length;
  // V8's `endsWith` is quicker than its `startsWith`, and than a loop.
  return end < text.length && endsName(text.charCodeAt(end)) && text.endsWith(written, end);
}

/** The index of the first character that cannot be part of a name in a tag. */
export function endOfName(text: string, from: number): number {
  let index = from;
  while (index < text.length && !endsName(text.charCodeAt(index))) index++;
  return index;
}

/** White space, `/`, `<`, `=` or `>`. */
function endsName(code: number): boolean {
  return code <= 62 && (code <= 32 || code === 47 || code >= 60);
}

/** A string made from codes is one byte wide where it can be, which makes every later use of it quicker. */
function copyOf(text: string, start: number, end: number): string {
  if (end - start >= SHORT_NAME) return detach(text.slice(start, end));
  const codes = new Array<number>(end - start);
  for (let index = start; index < end; index++) codes[index - start] = text.charCodeAt(index);
  return String.fromCharCode.apply(null, codes);
}

function spell<Meaning>(written: string): Spelling<Meaning> {
  return {
    written,
    length: written.length,
    nextElements: { last: null, other: null },
    nextAttributes: { last: null, other: null },
    meaning: null,
    otherMeaning: null,
  };
}
