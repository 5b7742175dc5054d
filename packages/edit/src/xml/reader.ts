import { atomFormat } from "@moonfeed/atom/internal";
import {
  ExtensionRunner,
  emptyFeedDraft,
  emptyItemDraft,
  type FormatVocabulary,
  finishItem,
  mayPrecedeFeed,
  Reading,
  readFeedFields,
  readStylesheets,
  type Settings,
  type XmlFormat,
  xmlSyntax,
} from "@moonfeed/core/internal";
import type { Feed } from "@moonfeed/model";
import { rssFormat } from "@moonfeed/rss/internal";
import { Element, type XmlFault, XmlScanner } from "@moonfeed/xmlmini/internal";
import type { Slot } from "../document.ts";
import { needsRepair } from "../errors.ts";
import type { Values } from "../model/values.ts";
import type { XmlPart } from "./part.ts";
import { stylesheetParts } from "./stylesheets.ts";

const syntax = /* @__PURE__ */ xmlSyntax(() => [rssFormat(), atomFormat()]);
const ATTRIBUTE = /(?<=\s)([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
/** What is scanned again has passed the caller's limits once. */
const UNLIMITED = { depth: Infinity, entityExpansion: Infinity, elements: Infinity, itemSize: Infinity };

/** An XML feed, with the places of its items, and ways to read single parts of it again. */
export interface XmlFeed {
  feed: Feed;
  base: string | null;
  slots: Slot[];
  isWellFormed: boolean;
  root: XmlPart;
  /** What holds the feed's own fields; `null` for an entry that stands alone. */
  head: XmlPart | null;
  /** How many of its own fields the format requires and it lacks. */
  faults(): number;
  /** Reads an item's markup as if it stood in `parent` at `start`. Without a `start`, it is a writer's. */
  readItem(
    markup: string,
    parent: XmlPart | null,
    base: string | null,
    start?: number,
  ): { part: XmlPart; faults(): number };
  /** The element of a whole written feed that holds its fields. */
  readHead(text: string, base: string | null): XmlPart;
}

/** Reads a feed in the one pass that `parse` makes. Throws if an element has no end tag. */
export function readXml(text: string, settings: Settings): XmlFeed {
  const reading = new Reading(settings);
  const slots: Slot[] = [];
  const parents: (Element | null)[] = [];
  let fault: XmlFault | undefined;
  let ending!: { root: Element; format: XmlFormat; vocabulary: FormatVocabulary };
  const reader = syntax(reading, false, {
    item(element) {
      const { start, end, parent } = element;
      if (fault) refuseUnclosed(element);
      slots.push({ start, end, parent: slots, hasRelativeUrls: reading.sawRelativeUrl });
      parents.push(parent);
    },
    fault(found) {
      fault ??= found;
    },
    end(root, format, vocabulary) {
      ending = { root, format, vocabulary };
    },
  });
  reader.write(text, true);
  const feed = reader.finish();
  if (fault) {
    refuseUnclosed(ending.root);
    // The list has a limit, and callers must be able to tell that the feed is not well-formed.
    if (!feed.diagnostics.some(({ code }) => code === "InvalidXml")) {
      const place = { path: null, ...fault.source.locate(fault.index) };
      feed.diagnostics.unshift({ code: "InvalidXml", severity: "error", message: fault.message, ...place });
    }
  }

  const { format, vocabulary } = ending;
  const readers = new Map<string | null, PartReader>();
  const readerAt = (base: string | null): PartReader => {
    const found = readers.get(base) ?? new PartReader(format, vocabulary, { ...settings, baseUrl: base }, feed.version);
    readers.set(base, found);
    return found;
  };
  const tree = new Tree(ending.root, () => readerAt(reading.base), 0);
  for (const [index, slot] of slots.entries()) slot.parent = tree.partOf(parents[index] ?? ending.root);
  const scanners = new Map<XmlPart | null, (markup: string) => Element>();
  const root = tree.partOf(ending.root);
  const head = format.feedElement(ending.root);
  tree.scope = head;

  return {
    feed,
    base: reading.base,
    slots,
    isWellFormed: fault === undefined,
    root,
    head: head && tree.partOf(head),
    faults: () => readerAt(reading.base).count((muted) => format.checkFeed(ending.root, muted, 1)),
    readItem(markup, parent, base, start) {
      const scan = scanners.get(parent) ?? openScanner(openingOf(text, root, parent), vocabulary);
      scanners.set(parent, scan);
      const element = scan(markup);
      const reader = readerAt(base);
      const own = new Tree(element, () => reader, start === undefined ? null : start - element.start, parent);
      const faults = () => reader.count((muted) => format.checkItem(element, muted, feed.version));
      return { part: own.partOf(element), faults };
    },
    readHead(written, base) {
      const handler = {
        vocabularyFor: () => ({ ...vocabulary, hasForeignRoot: false }),
        item() {},
        field() {},
        fault() {},
      };
      const scanner = new XmlScanner(handler, UNLIMITED);
      scanner.end(written);
      const own = new Tree(scanner.root as Element, () => readerAt(base), null);
      own.scope = format.feedElement(scanner.root as Element);
      return own.partOf(own.scope as Element);
    },
  };
}

/** Without its end tag, an element's end is a guess. The HTML in a text is only ever replaced whole, so it needs none. */
function refuseUnclosed(element: Element): void {
  const { source, start, contentStart, contentEnd, end } = element;
  if (!element.term.isText) element.children.forEach(refuseUnclosed);
  if (contentEnd < end || (contentStart === end && source.text.endsWith("/>", end))) return;
  throw needsRepair("InvalidXml", `<${element.name.written.slice(0, 40)}> is not closed`, source.locate(start));
}

/** A document up to where the items of `parent` start, with no fields: its entities, namespaces and bases. */
function openingOf(text: string, root: XmlPart, parent: XmlPart | null): string {
  if (parent === null)
    return text.slice(0, root.start) + (root.key === "entry" || root.key === "feed" ? "<feed>" : "<rss>");
  const outer = parent.parent === null ? text.slice(0, root.start) : openingOf(text, root, parent.parent);
  return outer + text.slice(parent.start, parent.contentStart).replace(/\/>$/, ">");
}

/** Gives a function that scans one item after another, so that what comes before them is scanned just once. */
function openScanner(opening: string, vocabulary: FormatVocabulary): (markup: string) => Element {
  let found: Element | undefined;
  const scanner = new XmlScanner(
    {
      vocabularyFor: (name) => (mayPrecedeFeed(name.toLowerCase()) ? null : vocabulary),
      item(element) {
        found ??= element;
      },
      field() {},
      fault() {},
    },
    UNLIMITED,
  );
  scanner.write(opening);
  return (markup) => {
    found = undefined;
    scanner.write(markup);
    if (found === undefined) throw needsRepair("InvalidXml", "An item stands inside something that is not closed");
    return found;
  };
}

/** Runs a format's readers on single elements. Their faults are only counted. */
class PartReader {
  #format: XmlFormat;
  #reading: Reading;
  #extensions: ExtensionRunner;
  #version: string | null;

  constructor(format: XmlFormat, vocabulary: FormatVocabulary, settings: Settings, version: string | null) {
    this.#format = format;
    this.#version = version;
    this.#reading = new Reading(settings);
    this.#reading.mutedReports = 0;
    this.#extensions = new ExtensionRunner(vocabulary, this.#reading);
  }

  item(element: Element): Values {
    const draft = emptyItemDraft();
    this.#format.readItem(element, this.#reading, draft);
    this.#extensions.readItem(element, draft);
    const item = this.#extensions.readLeftovers(finishItem(draft, draft.guid ?? "", this.#reading));
    // A summary that stands in for the body is still the summary's element.
    if (draft.contentHtml === null && draft.contentText === null) {
      item.summaryHtml = item.contentHtml;
      item.contentHtml = null;
    }
    return item as unknown as Values;
  }

  feed(element: Element): Values {
    const feed = readFeedFields({ format: this.#format.format, version: this.#version }, this.#reading, () => {
      const draft = emptyFeedDraft();
      this.#format.readFeed(element, this.#reading, draft);
      this.#extensions.readFeed(element, draft);
      return draft;
    });
    return this.#extensions.readLeftovers(feed) as unknown as Values;
  }

  count(check: (reading: Reading) => void): number {
    this.#reading.mutedReports = 0;
    check(this.#reading);
    return this.#reading.mutedReports;
  }
}

/** The parts of one scanned item or document. */
class Tree {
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
    return stylesheetParts(top.source.text.slice(0, top.start), this.partOf(top), (one) => readStylesheets([one], top));
  }

  /** Reads the scope with nothing in it but this element, or with just one of its own attributes. */
  readAlone(element: Element, attribute?: Element["attributes"][number]): Values {
    const scope = this.scope as Element;
    const reader = this.#reader();
    const read = (holder: Element) => (scope.term.isItem ? reader.item(holder) : reader.feed(holder));
    if (element === scope && attribute === undefined) {
      const values = read(scope);
      if (!scope.term.isItem) values.stylesheets = this.stylesheets().flatMap((part) => part.alone().stylesheets);
      return values;
    }
    if (element === scope.parent)
      return read(Object.assign(holding(scope, []), { parent: holding(element, [], attribute && [attribute]) }));
    let inner = element;
    while (inner !== scope && inner.parent !== scope && inner.parent !== scope.parent) {
      inner = holding(inner.parent as Element, [inner], inner.parent?.attributes);
    }
    // In RDF the image and the text input stand beside the channel.
    const isBeside = inner !== scope && inner.parent !== scope;
    const holder = holding(scope, inner === scope || isBeside ? [] : [inner], attribute && [attribute]);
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
function holding(element: Element, children: Element[], attributes: Element["attributes"] = []): Element {
  const { name, parent, source, start, contentStart } = element;
  const copy = new Element(name, attributes, parent, source, start, contentStart);
  copy.children = children;
  copy.childMarks = children[0]?.term.marks ?? 0;
  copy.base = element.base;
  return copy;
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
    return this.element.start + (this.tree.shift ?? 0);
  }

  get contentStart(): number {
    return this.element.contentStart + (this.tree.shift ?? 0);
  }

  get contentEnd(): number {
    return this.element.contentEnd + (this.tree.shift ?? 0);
  }

  get end(): number {
    return this.element.end + (this.tree.shift ?? 0);
  }

  get markup(): string {
    const { source, start, end } = this.element;
    return source.text.slice(start, end);
  }

  get text(): string | null {
    return this.#holdsFields ? null : this.element.value();
  }

  get declarations(): Map<string, string> {
    this.#declarations ??= new Map(
      this.element.attributes.flatMap(({ name, value }) =>
        name.declares === null ? [] : [[name.declares, value] as const],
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
  #attribute: Element["attributes"][number];
  #values: Values | undefined;

  constructor(attribute: Element["attributes"][number], parent: ElementPart) {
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
    const matches = [...source.text.slice(start, contentStart).matchAll(ATTRIBUTE)];
    const [match, repeat] = matches.filter(([, name]) => name === this.name);
    if (match && !repeat) return match;
    throw needsRepair("InvalidXml", `The attribute ${this.name.slice(0, 40)} is repeated or lacks quotes`);
  }
}
