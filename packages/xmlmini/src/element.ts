import { normalize } from "./characters.ts";
import { detach } from "./detach.ts";
import type { Name, Term } from "./names.ts";
import { type Position, Source } from "./source.ts";
import { trimmed } from "./trimmed.ts";

/** An attribute, with its references decoded. */
export interface Attribute {
  name: Name;
  value: string;
  /** A query has found this attribute. */
  isRead: boolean;
}

/** An `xml:base`, with the one that it is relative to. */
export interface XmlBase {
  href: string;
  outer: XmlBase | null;
}

/** Shared by all elements that have no children or attributes, which is most. Never written to. */
// Cut from a list of objects, it is of the same kind as the others to V8, which then needs only one way to read them.
export const NONE = /* @__PURE__ */ [null].slice(1) as never[];

/** CDATA; a comment, instruction or tag; or text. Quotes may hide a `>`. The bound keeps V8's backtracking small. */
const PIECES =
  /<!\[CDATA\[(.*?)(?:\]\]>|$)|(<!--.*?(?:-->|$)|<\?(?:[^<]*?|.{0,256}?)\?>|<\/?[A-Z_a-zÀ-\ufffd](?:[^<>"']*(?:(?:"[^<"]*"|'[^<']*')[^<>"']*){0,256}|[^<>]*)>)|[^<]+/gs;

/**
 * An element of a small tree: one item, or one field of the feed.
 *
 * Queries see direct children only, by namespace and local name, and pass over empty elements.
 */
export class Element {
  // Fields are declared without initializers: setting each once in the constructor is quicker.
  declare name: Name;
  declare term: Term;
  declare attributes: Attribute[];
  declare children: Element[];
  /** The vocabulary's marks of all its children together. */
  declare childMarks: number;
  declare parent: Element | null;
  /** The decoded text before the first child. See the vocabulary's `dropsPadding`. */
  declare leadingText: string;
  declare base: XmlBase | null;
  declare source: Source;
  /** Offsets in `source.text`. `end` is -1 while the element is open. */
  declare start: number;
  declare contentStart: number;
  declare contentEnd: number;
  declare end: number;
  /** A query has found this element. */
  declare isRead: boolean;

  constructor(
    name: Name,
    attributes: Attribute[],
    parent: Element | null,
    source: Source,
    start: number,
    contentStart: number,
  ) {
    this.name = name;
    this.term = name.term;
    this.attributes = attributes;
    this.children = NONE;
    this.childMarks = 0;
    this.parent = parent;
    this.leadingText = "";
    this.base = parent === null ? null : parent.base;
    this.source = source;
    this.start = start;
    this.contentStart = contentStart;
    this.contentEnd = contentStart;
    this.end = -1;
    this.isRead = false;
  }

  /** This element's text, trimmed and without any tags; `null` if there is none. */
  value(): string | null {
    if (this.children.length === 0) return trimmed(this.leadingText);
    const { references } = this.source.document;
    const toText = (piece: string, cdata?: string, tag?: string) => cdata ?? (tag ? "" : references.decodeAgain(piece));
    return this.#content().replace(PIECES, toText).trim() || null;
  }

  /** The trimmed value of an attribute; `null` if it is absent or empty. */
  attribute(name: string): string | null {
    const { attributes } = this;
    for (let index = 0; index < attributes.length; index++) {
      const attribute = attributes[index] as Attribute;
      if (attribute.name.attributeKey !== name) continue;
      attribute.isRead = true;
      return trimmed(attribute.value);
    }
    return null;
  }

  /** The text of the first child of this name that has any. */
  text(name: string): string | null {
    return this.first(name, valueOfElement);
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
    const term = this.#termOf(name);
    if (term === undefined) return null;
    const { children } = this;
    for (let index = 0; index < children.length; index++) {
      const child = children[index] as Element;
      if (child.term !== term) continue;
      child.isRead = true;
      const result = read(child, context as Context);
      if (result !== null) return result;
    }
    return null;
  }

  /** Every child of this name, in order, empty ones too. */
  all(name: string): readonly Element[] {
    const term = this.#termOf(name);
    if (term === undefined) return NONE;
    let found: Element[] = NONE;
    const { children } = this;
    for (let index = 0; index < children.length; index++) {
      const child = children[index] as Element;
      if (child.term !== term) continue;
      child.isRead = true;
      if (found === NONE) found = [child];
      else found.push(child);
    }
    return found;
  }

  /**
   * The content as it is written, tags and all, with each CDATA section replaced by `readCdata` of it. Unless it
   * `decodesText`, only the DTD's entities are expanded: the markup's reader knows the rest.
   */
  markup(readCdata: (text: string) => string, decodesText = false): string {
    const { references } = this.source.document;
    const content = this.#content();
    if (!decodesText && references.declared.size === 0 && !content.includes("[CDATA[")) return content;
    const expand = (written: string, name: string) =>
      references.declared.has(name) ? references.decodeAgain(written) : written;
    return content.replace(PIECES, (piece, cdata?: string, tag?: string) => {
      if (cdata !== undefined) return readCdata(cdata);
      return decodesText && !tag ? references.decodeAgain(piece) : piece.replace(/&([^&;\s]+);/g, expand);
    });
  }

  #content(): string {
    return normalize(this.source.text.slice(this.contentStart, this.contentEnd), this.source.hasControls);
  }

  #termOf(name: string): Term | undefined {
    const { names, onQuery } = this.source.document;
    if (onQuery !== null) onQuery(name);
    return this.children === NONE ? undefined : names.terms.get(name);
  }
}

/** Gives an element, and those in it, copies of their own text, so that they no longer keep their chunk in memory. */
export function detachElement(top: Element, position: Position): void {
  const { source: old, start, end } = top;
  const source = new Source(old.document, detach(old.text.slice(start, end)), old.offset + start, position);
  source.hasControls = old.hasControls;
  const waiting = [top];
  for (let element = waiting.pop(); element !== undefined; element = waiting.pop()) {
    element.source = source;
    element.start -= start;
    element.contentStart -= start;
    element.contentEnd -= start;
    element.end -= start;
    element.leadingText = detach(element.leadingText);
    for (const attribute of element.attributes) attribute.value = detach(attribute.value);
    for (const child of element.children) waiting.push(child);
  }
}

function valueOfElement(element: Element): string | null {
  return element.value();
}

function unlessEmpty(element: Element): Element | null {
  const isEmpty = element.children.length === 0 && element.attributes.length === 0 && element.value() === null;
  return isEmpty ? null : element;
}
