import { readStylesheets } from "@moonfeed/core/internal";
import { Attribute, Element, textIn } from "@moonfeed/xmlmini/internal";
import { needsRepair } from "../errors.ts";
import type { Values } from "../model/values.ts";
import { textOffset } from "./offsets.ts";
import type { XmlPart } from "./part.ts";
import type { PartReader } from "./part-reader.ts";
import { stylesheetParts } from "./stylesheets.ts";

const ATTRIBUTE = /(?<=\s)([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;

/** The parts of one scanned item or document. */
export class Tree {
  /** The item, or the element that holds the feed's fields. */
  scope: Element | null;
  /** From the scanner's offsets to the document's; `null` for what a writer made. */
  readonly shift: number | null;
  readonly top: Element;
  readonly outer: XmlPart | null;
  #reader: () => PartReader;
  #parts = new Map<Element, ElementPart>();

  constructor(top: Element, reader: () => PartReader, shift: number | null, outer: XmlPart | null = null) {
    this.scope = this.top = top;
    this.#reader = reader;
    this.shift = shift;
    this.outer = outer;
  }

  partOf(element: Element): ElementPart {
    let part = this.#parts.get(element);
    if (part === undefined) {
      part = new ElementPart(element, this);
      this.#parts.set(element, part);
    }
    return part;
  }

  stylesheets(): XmlPart[] {
    const { top } = this;
    return stylesheetParts(textIn(top.source.bytes, 0, top.start), this.partOf(top), (one) =>
      readStylesheets([one], top),
    );
  }

  /** Reads the scope with nothing in it but this element, or with just one of its own attributes. */
  readAlone(element: Element, attribute?: Attribute): Values {
    const scope = this.scope as Element;
    const reader = this.#reader();
    const read = (holder: Element) => (scope.term.isItem ? reader.item(holder) : reader.feed(holder));
    if (element === scope && attribute === undefined) {
      const values = read(scope);
      if (!scope.term.isItem) values.stylesheets = this.stylesheets().flatMap((part) => part.alone().stylesheets);
      return values;
    }
    if (element === scope.parent)
      return read(Object.assign(holding(scope, []), { parent: holding(element, [], attribute && alone(attribute)) }));
    let inner = element;
    while (inner !== scope && inner.parent !== scope && inner.parent !== scope.parent) {
      inner = holding(inner.parent as Element, [inner], inner.parent?.firstAttribute);
    }
    // In RDF the image and the text input stand beside the channel.
    const isBeside = inner !== scope && inner.parent !== scope;
    const holder = holding(scope, inner === scope || isBeside ? [] : [inner], attribute && alone(attribute));
    if (!scope.term.isItem && scope.parent !== null) holder.parent = holding(scope.parent, isBeside ? [inner] : []);
    // A reader may look at an element's siblings, and is to find none.
    const { parent } = inner;
    if (inner !== scope && !isBeside) inner.parent = holder;
    const values = read(holder);
    inner.parent = parent;
    return values;
  }
}

/** A copy of an element that holds only these children and attributes. */
function holding(element: Element, children: Element[], firstAttribute: Attribute | null = null): Element {
  const { name, parent, source, start, contentStart } = element;
  const copy = new Element(name, firstAttribute, parent, source, start, contentStart);
  for (const child of children) copy.append(child);
  copy.base = element.base;
  return copy;
}

/** A copy of an attribute that no other follows. */
function alone(attribute: Attribute): Attribute {
  return Object.assign(new Attribute(attribute.name), attribute, { next: null });
}

class ElementPart implements XmlPart {
  readonly key: string;
  readonly element: Element;
  readonly tree: Tree;
  #children: XmlPart[] | undefined;
  #declarations: Map<string, string> | undefined;
  #values: Values | undefined;

  constructor(element: Element, tree: Tree) {
    this.key = element.term.key;
    this.element = element;
    this.tree = tree;
  }

  get name(): string {
    return this.element.name.written;
  }

  get uri(): string {
    return this.element.name.binding.uri ?? "";
  }

  get isWritten(): boolean {
    return this.tree.shift === null;
  }

  get parent(): XmlPart | null {
    const { element, tree } = this;
    return element === tree.top ? tree.outer : tree.partOf(element.parent as Element);
  }

  get start(): number {
    return this.#offsetOf(this.element.start);
  }

  get contentStart(): number {
    return this.#offsetOf(this.element.contentStart);
  }

  get contentEnd(): number {
    return this.#offsetOf(this.element.contentEnd);
  }

  get end(): number {
    return this.#offsetOf(this.element.end);
  }

  get markup(): string {
    const { source, start, end } = this.element;
    return textIn(source.bytes, start, end);
  }

  get text(): string | null {
    return this.#holdsFields ? null : this.element.value();
  }

  get declarations(): Map<string, string> {
    this.#declarations ??= new Map(
      this.element.attributes.flatMap(({ name, value }) =>
        name.declares === null ? [] : [[name.declares.written, value] as const],
      ),
    );
    return this.#declarations;
  }

  get children(): XmlPart[] {
    const { element, tree } = this;
    if (this.#children === undefined) {
      const own = element.attributes.filter(({ name }) => name.declares === null);
      // RSS lets the root hold a few of the channel's fields.
      const isHead = element === tree.scope && !element.term.isItem;
      const beside = isHead ? (this.parent?.children ?? []) : [];
      const inner = this.#holdsFields ? element.children : [];
      this.#children = [
        ...(isHead ? tree.stylesheets() : []),
        ...own.map((attribute) => new AttributePart(attribute, this)),
        ...inner.map((child) => tree.partOf(child)),
        ...beside.filter(({ key }) => /^(?:@xml:lang|image|textinput)$/.test(key)),
      ];
    }
    return this.#children;
  }

  get fields(): XmlPart[] {
    return this.children.filter((child) => child instanceof ElementPart);
  }

  alone(): Values {
    this.#values ??= this.tree.readAlone(this.element);
    return this.#values;
  }

  #offsetOf(index: number): number {
    return textOffset(this.element.source, index) + (this.tree.shift ?? 0);
  }

  /** The elements in a title or a body are its text. RSS's `author` is text too, unless it is written as in Atom. */
  get #holdsFields(): boolean {
    const { children, term } = this.element;
    return children.length > 0 && (!term.isText || term.key === "author");
  }
}

class AttributePart implements XmlPart {
  readonly key: string;
  readonly name: string;
  readonly uri: string;
  readonly text: string | null;
  readonly parent: ElementPart;
  readonly children = [];
  readonly fields = [];
  #attribute: Attribute;
  #values: Values | undefined;

  constructor(attribute: Attribute, parent: ElementPart) {
    const { name, value } = attribute;
    this.key = `@${name.attributeKey}`;
    this.name = name.written;
    this.uri = name.written.includes(":") ? (name.binding.uri ?? "") : "";
    this.text = value.trim() || null;
    this.parent = parent;
    this.#attribute = attribute;
  }

  get declarations(): Map<string, string> {
    return new Map();
  }

  get isWritten(): boolean {
    return this.parent.isWritten;
  }

  get markup(): string {
    return `${this.name}=${this.#attribute.value}`;
  }

  get start(): number {
    return this.parent.start + this.#match().index;
  }

  get end(): number {
    return this.start + this.#match()[0].length;
  }

  get contentStart(): number {
    const [, , double, single] = this.#match();
    return this.contentEnd - (double ?? (single as string)).length;
  }

  get contentEnd(): number {
    return this.end - 1;
  }

  alone(): Values {
    this.#values ??= this.parent.tree.readAlone(this.parent.element, this.#attribute);
    return this.#values;
  }

  /** The scanner keeps no offsets for attributes. */
  #match(): RegExpExecArray {
    const { source, start, contentStart } = this.parent.element;
    const matches = [...textIn(source.bytes, start, contentStart).matchAll(ATTRIBUTE)];
    const [match, repeat] = matches.filter(([, name]) => name === this.name);
    if (match && !repeat) return match;
    throw needsRepair("InvalidXml", `The attribute ${this.name.slice(0, 40)} is repeated or lacks quotes`);
  }
}
