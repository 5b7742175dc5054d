import { FeedError } from "@moonfeed/model";
import { detach } from "./detach.ts";

const NAME_START =
  "A-Za-z_À-ÖØ-öø-\u02ff\u0370-\u037d\u037f-\u1fff\u200c-\u200d\u2070-\u218f\u2c00-\u2fef\u3001-\udb7f\udc00-\udfff\uf900-\ufdcf\ufdf0-\ufffd";
const NAME_PART = `[${NAME_START}][${NAME_START}\\d.·\u0300-\u036f\u203f\u2040-]*`;
const QUALIFIED_NAME = new RegExp(`^(?:${NAME_PART}:)?${NAME_PART}$`);
const SHORT_NAME = 64;
/** V8 hashes a far longer string by its length alone, so a map of such names would take quadratic time. */
const MAX_NAME = 8192;

/** Whether this is a name, with at most one prefix (Namespaces in XML, section 4). */
export function isName(text: string): boolean {
  return text.length <= MAX_NAME && QUALIFIED_NAME.test(text);
}

/** A name as written, once for each document. `Meaning` is what its user keeps with it. */
export interface Spelling<Meaning> {
  written: string;
  /** `written.length`, which is slow to ask of strings of many kinds. */
  length: number;
  /** The two names that last came after this one. */
  next: Spelling<Meaning> | null;
  otherNext: Spelling<Meaning> | null;
  meaning: Meaning | null;
  otherMeaning: Meaning | null;
}

/**
 * The distinct names of a document. Items repeat their names in the same order, so the next name is first compared
 * with those that followed the last one before. That saves slicing and hashing it.
 */
export class Spellings<Meaning> {
  #known = new Map<string, Spelling<Meaning>>();
  #last = spell<Meaning>("");
  #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** The name that starts at `start`, or `null` if what stands there is no XML name. */
  at(text: string, start: number): Spelling<Meaning> | null {
    const last = this.#last;
    let found = last.next;
    if (found === null || !standsAt(found, text, start)) {
      found = last.otherNext;
      if (found === null || !standsAt(found, text, start)) {
        const end = endOfName(text, start);
        // A name that a chunk cuts is not worth keeping.
        found = end < text.length ? this.of(text.slice(start, end)) : null;
      }
      if (found === null) return null;
      last.otherNext = last.next;
      last.next = found;
    }
    this.#last = found;
    return found;
  }

  /** The name that is written so, or `null` if it is no XML name. */
  of(written: string): Spelling<Meaning> | null {
    let found = this.#known.get(written);
    if (found === undefined) {
      if (!isName(written)) return null;
      if (this.#known.size >= this.#limit) {
        throw new FeedError("LimitExceeded", `There are more than ${this.#limit} different names (limits.elements)`);
      }
      found = spell(written);
      this.#known.set(found.written, found);
    }
    return found;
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

function spell<Meaning>(slice: string): Spelling<Meaning> {
  const codes: number[] = [];
  for (let index = 0; index < slice.length; index++) codes.push(slice.charCodeAt(index));
  // A string made from codes is one byte wide where it can be, which makes every later use of it quicker.
  const written = codes.length < SHORT_NAME ? String.fromCharCode(...codes) : detach(slice);
  return { written, length: codes.length, next: null, otherNext: null, meaning: null, otherMeaning: null };
}
