import { codeAt, find, findOrEnd, matchEnd } from "./characters.ts";
import { ANCHOR, CLASSED, type Element, known } from "./elements.ts";
import { START, step } from "./words.ts";

const SLASH = 47;
const EQUALS = 61;
const GREATER = 62;

/** A known attribute: its name in lower case, and the offsets of that name and of its value without quotes. */
export interface Attribute {
  name: string;
  start: number;
  nameEnd: number;
  valueStart: number;
  valueEnd: number;
}

/** Reads tags as the HTML tokenizer does, from input whose only controls are white space. Holds the last one read. */
export class Tag {
  element: Element | undefined;
  /** Whether its name and those of its attributes were written in lower case. */
  lowerCase = true;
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
  /** The offset of the first `<` after its own, or the length of the input. Set only if `size` is not 0. */
  nextLessThan = 0;
  readonly html: string;
  readonly #length: number;
  readonly #known = known();

  constructor(html: string, length: number) {
    this.html = html;
    this.#length = length;
  }

  /** Reads the tag whose name starts at `start`. Returns the offset after it, or 0 if the input ends first. */
  read(start: number): number {
    const { html } = this;
    const length = this.#length;
    const { steps, meanings } = this.#known.elements;
    let at = start;
    let code = 0;
    let state = START;
    this.lowerCase = true;
    for (; at < length; at++) {
      code = codeAt(html, at);
      if (code <= 90) {
        if (code === GREATER || code <= 32 || code === SLASH) break;
        if (code > 64) {
          this.lowerCase = false;
          code += 32;
        }
      }
      state = step(steps, state, code);
    }
    this.nameStart = start;
    this.nameEnd = at;
    this.element = meanings[state];
    this.size = 0;
    this.hasAttributes = this.selfClosing = false;
    this.cleanEnd = at;
    return code === GREATER ? at + 1 : this.#skipAttributes(at) || this.#readAttributes(at);
  }

  /** Most tags have no attribute that is kept, or only a plain link. Returns 0 for any other. */
  #skipAttributes(from: number): number {
    const { html, element } = this;
    const flags = element ? element.flags : 0;
    if (flags & CLASSED) return 0;
    const { href, ignoredAttributes } = this.#known.runs;
    const cleanEnd = (flags & ANCHOR && matchEnd(href, html, from)) || from;
    const end = matchEnd(ignoredAttributes, html, cleanEnd);
    if (!end) return 0;
    this.cleanEnd = cleanEnd;
    this.selfClosing = codeAt(html, end - 2) === SLASH;
    this.hasAttributes = end - from > 3;
    return end;
  }

  #readAttributes(from: number): number {
    const { html } = this;
    const length = this.#length;
    const { steps, meanings } = this.#known.attributes;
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
        if (at === length) return 0;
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
          if (valueEnd < 0) return 0;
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
      if (name !== undefined && (this.size < 16 || this.attribute(name) === undefined))
        this.attributes[this.size++] = { name, start, nameEnd, valueStart, valueEnd };
    }
    return 0;
  }

  /** Its name in lower case. */
  name(): string {
    return this.html.slice(this.nameStart, this.nameEnd).toLowerCase();
  }

  /** The value of the first attribute with this name, as written. */
  attribute(name: string): string | undefined {
    for (let i = 0; i < this.size; i++) {
      const found = this.attributes[i] as Attribute;
      if (found.name === name) return this.html.slice(found.valueStart, found.valueEnd);
    }
  }
}

/** The offset after the comment, doctype or other non-tag that starts at `start`. */
export function commentEnd(html: string, start: number): number {
  // `<!-->` and `<!--->` are whole comments, but `<!--!>` is not.
  const close = html.startsWith("<!--", start) ? /--(?:(?<!<!---?)!)?>/g : />/g;
  close.lastIndex = start + 2;
  return close.test(html) ? close.lastIndex : html.length;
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
