import { find, findText, standsAt } from "../bytes/search.ts";
import { trimmedEnd, trimmedStart } from "../bytes/utf8.ts";
import { detach } from "../text/detach.ts";
import { bitOf, type Name, type Term } from "./names.ts";
import { Source } from "./source.ts";
import {
  areSame,
  BARE,
  type Batch,
  isLong,
  isOverwritten,
  NO_TEXT,
  setText,
  type TextHolder,
  TRIMMED,
  textOf,
  trimmedBytesOf,
  trimmedTextOf,
  WEB_URL,
} from "./texts.ts";

/** An `xml:base`, with the one that it is relative to. */
export interface XmlBase {
  href: string;
  outer: XmlBase | null;
}

/** Shared by all elements that have no children, which is most. Never written to. */
// Cut from a list of objects, it is of the same kind as the others to V8, which then needs only one way to read them.
export const NONE = /* @__PURE__ */ [null].slice(1) as never[];

/** CDATA; a comment, instruction or tag; or text. Quotes may hide a `>`. The bound keeps V8's backtracking small. */
const PIECES =
  /<!\[CDATA\[(.*?)(?:\]\]>|$)|(<!--.*?(?:-->|$)|<\?(?:[^<]*?|.{0,256}?)\?>|<\/?[A-Z_a-zÀ-\ufffd](?:[^<>"']*(?:(?:"[^<"]*"|'[^<']*')[^<>"']*){0,256}|[^<>]*)>)|[^<]+/gs;

/** An attribute, with its references decoded. */
export class Attribute implements TextHolder {
  // Fields are declared without initializers: setting each once in the constructor is quicker.
  declare name: Name;
  /** The next attribute of its tag. */
  declare next: Attribute | null;
  declare batch: Batch;
  declare from: number;
  declare to: number;
  declare facts: number;
  /** A query has found this attribute. */
  declare isRead: boolean;

  constructor(name: Name) {
    this.name = name;
    this.next = null;
    this.batch = NO_TEXT;
    this.from = this.to = this.facts = 0;
    this.isRead = false;
  }

  get value(): string {
    return textOf(this);
  }
}

/**
 * An element of a small tree: one item, or one field of the feed.
 *
 * Queries see direct children only, by namespace and local name, and pass over empty elements.
 */
export class Element implements TextHolder {
  declare name: Name;
  declare term: Term;
  declare firstAttribute: Attribute | null;
  declare children: Element[];
  /** The vocabulary's marks of all its children together, and the bits of their keys. */
  declare childMarks: number;
  declare childBits: number;
  declare parent: Element | null;
  declare base: XmlBase | null;
  declare source: Source;
  /** Offsets in `source.bytes`. `end` is -1 while the element is open. */
  declare start: number;
  declare contentStart: number;
  declare contentEnd: number;
  declare end: number;
  declare batch: Batch;
  declare from: number;
  declare to: number;
  declare facts: number;
  /** A query has found this element. */
  declare isRead: boolean;

  constructor(
    name: Name,
    firstAttribute: Attribute | null,
    parent: Element | null,
    source: Source,
    start: number,
    contentStart: number,
  ) {
    this.name = name;
    this.term = name.term;
    this.firstAttribute = firstAttribute;
    this.children = NONE;
    this.childMarks = this.childBits = 0;
    this.parent = parent;
    this.base = parent === null ? null : parent.base;
    this.source = source;
    this.start = start;
    this.contentStart = this.contentEnd = contentStart;
    this.end = -1;
    this.batch = NO_TEXT;
    this.from = this.to = this.facts = 0;
    this.isRead = false;
  }

  get attributes(): Attribute[] {
    const list: Attribute[] = [];
    for (let attribute = this.firstAttribute; attribute !== null; attribute = attribute.next) list.push(attribute);
    return list;
  }

  /** The decoded text before the first child. */
  get leadingText(): string {
    if (isOverwritten(this)) readTextAgain(this);
    return textOf(this);
  }

  /** Whether {@link leadingText} is not empty. */
  get hasText(): boolean {
    return this.to > this.from;
  }

  /** Whether its value is known to be one line, with no ASCII control, `<` or `&`. Most are. */
  get isBare(): boolean {
    return (this.facts & BARE) !== 0;
  }

  /** Whether its value is long, and is at hand as bytes. That lasts until the next item of any document is scanned. */
  get hasBytes(): boolean {
    return isLong(this) && this.children.length === 0;
  }

  /** The UTF-8 of {@link value}, for an element that {@link hasBytes}. */
  bytes(): Uint8Array {
    return trimmedBytesOf(this);
  }

  /** Whether two elements that both {@link hasBytes} have the same value. */
  hasSameBytes(other: Element): boolean {
    return areSame(this, other);
  }

  /** This element's text, trimmed and without any tags; `null` if there is none. */
  value(): string | null {
    if (this.children.length > 0) return textUpTo(this, this.contentEnd).trim() || null;
    if (isOverwritten(this)) readTextAgain(this);
    return trimmedTextOf(this);
  }

  /** The trimmed value of an attribute; `null` if it is absent or empty. */
  attribute(name: string): string | null {
    const attribute = findAttribute(this, name);
    return attribute && trimmedTextOf(attribute);
  }

  /** Its value or an attribute's, if that is known to be a bare `http` or `https` URL, which needs no base; else `null`. */
  webUrl(attribute?: string): string | null {
    if (attribute === undefined) return this.facts & WEB_URL ? this.value() : null;
    const found = findAttribute(this, attribute);
    return found !== null && found.facts & WEB_URL ? trimmedTextOf(found) : null;
  }

  /** Marks it as read, and gives it back. It is for a reader that walks the children itself. */
  take(): this {
    this.isRead = true;
    return this;
  }

  /** Whether it may have a child of this name. Every query asks this first. */
  mayHave(name: string): boolean {
    return (this.childBits & bitOf(name)) !== 0;
  }

  /** The text of the first child of this name that has any. */
  text(name: string): string | null {
    return this.first(name, valueOfElement);
  }

  /** Whether {@link text} would find any. It makes no string where it need not. */
  hasTextIn(name: string): boolean {
    return this.first(name, unlessBlank) !== null;
  }

  /** The first child of this name that has text, attributes or children. */
  child(name: string): Element | null {
    return this.first(name, unlessEmpty);
  }

  /** The first result of `read` that is not `null`, over the children of this name. */
  first<Result, Context = undefined>(
    name: string,
    read: (child: Element, context: Context) => Result | null,
    context?: Context,
  ): Result | null {
    if (!this.mayHave(name)) return null;
    const { children } = this;
    for (let index = 0; index < children.length; index++) {
      const child = children[index] as Element;
      if (child.term.key !== name) continue;
      child.isRead = true;
      const result = read(child, context as Context);
      if (result !== null) return result;
    }
    return null;
  }

  /** Every child of this name, in order, empty ones too. */
  all(name: string): readonly Element[] {
    let found: Element[] = NONE;
    if (!this.mayHave(name)) return found;
    const { children } = this;
    for (let index = 0; index < children.length; index++) {
      const child = children[index] as Element;
      if (child.term.key !== name) continue;
      child.isRead = true;
      if (found === NONE) found = [child];
      else found.push(child);
    }
    return found;
  }

  /** Adds a last child. */
  append(child: Element): void {
    const { marks, bit } = child.term;
    this.childMarks |= marks;
    this.childBits |= bit;
    if (this.children !== NONE) this.children.push(child);
    else {
      this.children = [child];
      // What was known of its first text does not hold for all of its value.
      this.facts &= TRIMMED;
    }
  }

  /**
   * The content as it is written, tags and all, with each CDATA section replaced by `readCdata` of it. Unless it
   * `decodesText`, only the DTD's entities are expanded: the markup's reader knows the rest.
   */
  markup(readCdata: (text: string) => string, decodesText = false): string {
    const { references } = this.source;
    const content = this.source.markup(this.contentStart, this.contentEnd);
    if (!decodesText && !references.hasEntities && !content.includes("[CDATA[")) return content;
    const expand = (written: string, name: string) =>
      references.isDeclared(name) ? references.decodeAgain(written) : written;
    return content.replace(PIECES, (piece, cdata?: string, tag?: string) => {
      if (cdata !== undefined) return readCdata(cdata);
      return decodesText && !tag ? references.decodeAgain(piece) : piece.replace(/&([^&;\s]+);/g, expand);
    });
  }

  /** The bytes of {@link markup}, trimmed, if it is exactly as written and not blank; else `null`. */
  plainMarkup(): Uint8Array | null {
    const { bytes, hasControls, references } = this.source;
    const start = trimmedStart(bytes, this.contentStart, this.contentEnd);
    const end = trimmedEnd(bytes, start, this.contentEnd);
    if (hasControls || references.hasEntities || start >= end) return null;
    for (let at = start; at < end; at++) {
      const byte = bytes[at];
      if (byte === 13 || (byte === 91 && standsAt(bytes, "[CDATA[", at))) return null;
    }
    return bytes.subarray(start, end);
  }
}

function textUpTo({ source, contentStart }: Element, end: number): string {
  const toText = (piece: string, cdata?: string, tag?: string) =>
    cdata ?? (tag ? "" : source.references.decodeAgain(piece));
  return source.markup(contentStart, end).replace(PIECES, toText);
}

/** A long text was regular, and so ends at the first `<` that starts no CDATA section. */
function readTextAgain(element: Element): void {
  const { bytes } = element.source;
  let end = find(bytes, 60, element.contentStart);
  while (standsAt(bytes, "<![CDATA[", end)) end = find(bytes, 60, findText(bytes, "]]>", end + 9));
  setText(element, textUpTo(element, end));
}

/** Gives an element, and those in it, copies of their own text, so that they no longer keep their chunk in memory. */
export function detachElement(top: Element): void {
  const { source: old, start, end } = top;
  const source = new Source(old.references, old.bytes.slice(start, end), old.offset + start, old.locate(start));
  source.hasControls = old.hasControls;
  const waiting = [top];
  for (let element = waiting.pop(); element !== undefined; element = waiting.pop()) {
    setText(element, detach(element.leadingText));
    for (const attribute of element.attributes) setText(attribute, detach(attribute.value));
    element.source = source;
    element.start -= start;
    element.contentStart -= start;
    element.contentEnd -= start;
    element.end -= start;
    for (const child of element.children) waiting.push(child);
  }
}

function findAttribute(element: Element, name: string): Attribute | null {
  let attribute = element.firstAttribute;
  while (attribute !== null && attribute.name.attributeKey !== name) attribute = attribute.next;
  if (attribute !== null) attribute.isRead = true;
  return attribute;
}

function valueOfElement(element: Element): string | null {
  return element.value();
}

function unlessBlank(element: Element): Element | null {
  // Only a text that is not blank is known to be trimmed, or is left as bytes.
  const isKnown =
    element.children.length === 0 && (element.facts & TRIMMED || isLong(element) || isOverwritten(element));
  return isKnown || element.value() !== null ? element : null;
}

function unlessEmpty(element: Element): Element | null {
  const isEmpty = element.children.length === 0 && element.firstAttribute === null && unlessBlank(element) === null;
  return isEmpty ? null : element;
}
