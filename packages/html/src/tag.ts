import { codeAt, find, findOrEnd, matchEnd } from "./characters.ts";
import { ANCHOR, ATTRIBUTED, type AttributeName, type Element, known } from "./elements.ts";
import { START, step } from "./words.ts";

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

/** Reads tags as the HTML tokenizer does, from input whose only controls are white space. Holds the last one read. */
export class Tag {
  element: Element | undefined;
  closing = false;
  /** Whether its name and those of its attributes were written in lower case. */
  lowerCase = true;
  /** The offset after its `>`. */
  #end = 0;
  nameStart = 0;
  nameEnd = 0;
  /** The offset after its name and any attribute that is known to need no edit. */
  cleanEnd = 0;
  selfClosing = false;
  /** Its attributes whose names are known. */
  attributes: Attribute[] = [];
  /** How many of `attributes` belong to this tag. */
  size = 0;
  /** Whether it has any attribute, known or not. */
  hasAttributes = false;
  /** Whether it has an attribute that is a hint. */
  hasHints = false;
  /** The offset of the first `<` after its own, or the length of the input. If `size` is 0, it may be an older tag's. */
  nextLessThan = 0;
  /** The values, as HTML, that repairs have given its attributes. Null removes one. */
  edits: Map<string, string | null> | null = null;
  readonly html: string;
  readonly #isExact: boolean;
  readonly #length: number;
  readonly #elements = known().elements;

  /** `isExact` has it list even the attributes that need no edit. */
  constructor(html: string, length: number, isExact: boolean) {
    this.html = html;
    this.#isExact = isExact;
    this.#length = length;
  }

  /** Reads the tag whose `<` is at `start`. Returns the offset after it, {@link CUT_OFF} or {@link NOT_A_TAG}. */
  read(start: number): number {
    const { html } = this;
    const length = this.#length;
    const { steps, meanings } = this.#elements;
    let at = start + 1;
    let code = at < length ? codeAt(html, at) : 0;
    const closing = code === SLASH;
    if (closing) code = ++at < length ? codeAt(html, at) : 0;
    if ((code | 32) < 97 || (code | 32) > 122) return NOT_A_TAG;
    let state = START;
    let lowerCase = true;
    this.nameStart = at;
    do {
      if (code <= 90 && code > 64) {
        lowerCase = false;
        code += 32;
      }
      state = step(steps, state, code);
      if (++at === length) return CUT_OFF;
      code = codeAt(html, at);
    } while (code > GREATER || (code !== GREATER && code > 32 && code !== SLASH));
    this.nameEnd = this.cleanEnd = at;
    this.element = meanings[state];
    this.closing = closing;
    this.lowerCase = lowerCase;
    this.size = 0;
    this.edits = null;
    this.hasAttributes = this.hasHints = this.selfClosing = false;
    this.#end = code === GREATER ? at + 1 : (closing ? 0 : this.#skipAttributes(at)) || this.#readAttributes(at);
    return this.#end;
  }

  /** Most tags have no attribute that is kept, or only a plain link. Returns 0 for any other. */
  #skipAttributes(from: number): number {
    const { html, element } = this;
    const flags = element === undefined ? 0 : element.flags;
    if (flags & ATTRIBUTED || this.#isExact) return 0;
    const { href, ignoredAttributes } = known().runs;
    const quote = flags & ANCHOR ? matchEnd(href, html, from) : 0;
    const hasHref = quote > 0 && quote + 1 < this.#length && codeAt(html, quote) === 34;
    const cleanEnd = hasHref ? quote + 1 : from;
    const end =
      hasHref && codeAt(html, cleanEnd) === GREATER ? cleanEnd + 1 : matchEnd(ignoredAttributes, html, cleanEnd);
    if (end === 0) return 0;
    this.cleanEnd = cleanEnd;
    this.selfClosing = codeAt(html, end - 2) === SLASH;
    this.hasAttributes = end - from > 3;
    return end;
  }

  #readAttributes(from: number): number {
    const { html } = this;
    const length = this.#length;
    const { steps, meanings } = known().attributes;
    this.nextLessThan = findOrEnd(html, "<", from);
    let slash = 0;
    for (let at = from; at < length; ) {
      let code = codeAt(html, at);
      const start = at++;
      if (code === GREATER) {
        this.selfClosing = slash === start;
        return at;
      }
      if (code === SLASH) slash = at;
      if (code === SLASH || code <= 32) continue;

      // The first character is part of the name, even if it is `=`.
      let state = START;
      for (;;) {
        if (code > 64 && code <= 90) {
          this.lowerCase = false;
          code += 32;
        }
        state = step(steps, state, code);
        if (at === length) return CUT_OFF;
        code = codeAt(html, at);
        if (code <= GREATER && (code >= EQUALS || code <= 32 || code === SLASH)) break;
        at++;
      }
      const nameEnd = at;
      let valueStart = at;
      let valueEnd = at;
      while (code <= 32) code = codeAt(html, ++at);
      if (code === EQUALS) {
        do code = codeAt(html, ++at);
        while (code <= 32);
        if (code === 34 || code === 39) {
          valueStart = at + 1;
          valueEnd = find(html, code === 34 ? '"' : "'", valueStart);
          if (valueEnd < 0) return CUT_OFF;
          at = valueEnd + 1;
        } else {
          valueStart = at;
          while (code > 32 && code !== GREATER) code = codeAt(html, ++at);
          valueEnd = at;
        }
      }
      this.hasAttributes = true;
      const name = meanings[state];
      // Only the first of a name counts, so a tag with millions needs no long list.
      if (name === undefined || (this.size >= 16 && this.attribute(name.name) !== undefined)) continue;
      this.attributes[this.size++] = { known: name, start, nameEnd, valueStart, valueEnd };
      if (name.isHint) this.hasHints = true;
    }
    return CUT_OFF;
  }

  /** The offset of its `<`. */
  get start(): number {
    return this.nameStart - (this.closing ? 2 : 1);
  }

  /** Its name in lower case. */
  name(): string {
    return this.html.slice(this.nameStart, this.nameEnd).toLowerCase();
  }

  /** What stands between its name and its `>`. */
  source(): string {
    return this.html.slice(this.nameEnd, this.#end - 1);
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
    for (let i = 0; i < this.size; i++) {
      const found = this.attributes[i] as Attribute;
      if (found.known.name === name) return this.html.slice(found.valueStart, found.valueEnd);
    }
  }
}

/** Reads the first tag at or after `from`, passing over comments. Returns the offset after it, or {@link CUT_OFF}. */
export function nextTag(tag: Tag, from: number): number {
  const { html } = tag;
  for (let start = find(html, "<", from); start >= 0; ) {
    const end = tag.read(start);
    if (end !== NOT_A_TAG) return end;
    start = find(html, "<", startsComment(html, start) ? commentEnd(html, start) : start + 1);
  }
  return CUT_OFF;
}

/** Whether a `<` that starts no tag starts what a browser reads as a comment. */
export function startsComment(html: string, start: number): boolean {
  const next = html[start + 1];
  return next === "!" || next === "?" || (next === "/" && start + 2 < html.length);
}

/** The offset after the comment, doctype or other non-tag that starts at `start`. */
export function commentEnd(html: string, start: number): number {
  // `<!-->` and `<!--->` are whole comments, but `<!--!>` is not.
  const close = html.startsWith("<!--", start) ? /--(?:(?<!<!---?)!)?>/g : />/g;
  close.lastIndex = start + 2;
  return close.test(html) ? close.lastIndex : html.length;
}

/** The offset after the end tag that {@link rawTextEnd} finds. */
export function rawElementEnd(html: string, name: string, start: number): number {
  return find(html, ">", rawTextEnd(html, name, start)) + 1 || html.length;
}

/** The offset of the end tag of an element whose content, from `start`, is not markup. */
export function rawTextEnd(html: string, name: string, start: number): number {
  if (name === "plaintext") return html.length;
  const marks = new RegExp(`</?${name}[\\0- />]|<!(?=--)|-->`, "gi");
  marks.lastIndex = start;
  let commented = false;
  let nested = 0;
  for (let mark = marks.exec(html); mark; mark = marks.exec(html)) {
    const kind = mark[0][1];
    if (kind === "/") {
      if (!nested--) return mark.index;
    } else if (name === "template") {
      if (kind !== "!" && kind !== "-") nested++;
    } else if (name === "script") {
      // In a script, `<!-- <script>` hides the next end tag, until `-->`.
      if (kind === "!") commented = true;
      else if (kind === "-") [commented, nested] = [false, 0];
      else if (commented) nested = 1;
    }
  }
  return html.length;
}
