/// <reference lib="es2024.string" />

import { isName } from "../scan/qualified-name.ts";
import { keepSpecimen } from "../specimens.ts";
import { escapeAsCdata, escapeAttribute, escapeText } from "./escape.ts";

/** The value of an element or attribute. `null` and `undefined` leave it out. */
export type XmlValue = string | number | boolean | null | undefined;

/** Attributes by name, in the order to write them. */
export type XmlAttributes = Readonly<Record<string, XmlValue>>;

/** How an {@link XmlWriter} lays its text out. */
export interface XmlWriterOptions {
  /** One level of indentation. With `null`, no white space is written between elements. Two spaces by default. */
  indent?: string | null | undefined;
  /** What each line but the first starts with, for an element that will stand inside another document. */
  margin?: string | undefined;
  /** The line end between elements. `"\n"` by default. */
  newline?: string | undefined;
  /** URIs by prefix. Those that a name uses are declared on the root. A map is taken over, not copied. */
  namespaces?: Readonly<Record<string, string>> | Map<string, string> | undefined;
}

/** The pieces that a name is written in, made once for each document. */
interface Spelling {
  unclosedStart: string;
  end: string;
  attribute: string;
  /** The start tag after the line break that it last had, in one piece. */
  line: string;
  lineBreak: string | null;
}

/** Writes one element and all that is in it. Whatever the values hold, they stay text and the XML is well-formed. */
export class XmlWriter {
  #indent: string;
  #namespaces: Map<string, string>;
  /** The prefixes by URI, once one has been asked for. */
  #prefixes: Map<string, string> | null = null;
  #spellings = new Map<string, Spelling>();
  /** The root's start tag up to where its declarations go, which are known only at the end. */
  #root = "";
  #text = "";
  #ends: string[] = [];
  /** Tells an element that stayed empty, which ends on the line that it started on. */
  #lengthAtOpen = 0;
  /** What comes before an element, by depth. */
  #breaks: string[];
  #break: string;
  /** The depth of the outermost open element in which white space would be content; 0 if there is none. */
  #mixedDepth = 0;

  constructor({ indent = "  ", margin = "", newline = "\n", namespaces = {} }: XmlWriterOptions = {}) {
    this.#indent = indent ?? "";
    this.#namespaces = namespaces instanceof Map ? namespaces : new Map(Object.entries(namespaces));
    this.#break = indent === null ? "" : newline + margin;
    this.#breaks = [this.#break];
    keepSpecimen(XmlWriter, () => new XmlWriter());
  }

  /** Starts an element that holds others. The first is the root. */
  open(name: string, attributes?: XmlAttributes): void {
    const spelling = this.#spell(name);
    if (this.#root === "") {
      this.#root = spelling.unclosedStart + this.#attributes(attributes);
      this.#text = ">";
    } else this.#text += this.#start(spelling, attributes);
    this.#lengthAtOpen = this.#text.length;
    const depth = this.#ends.push(spelling.end);
    if (this.#mixedDepth > 0) return;
    this.#breaks[depth] ??= this.#break + this.#indent;
    this.#break = this.#breaks[depth];
  }

  /** As {@link open}, for an element that holds text beside its children: nothing in it is indented. */
  openMixed(name: string, attributes?: XmlAttributes): void {
    this.open(name, attributes);
    this.#mixedDepth ||= this.#ends.length;
    this.#break = "";
  }

  /** Ends the innermost open element. */
  close(): void {
    const end = this.#ends.pop() ?? "";
    const isMixed = this.#mixedDepth > 0;
    if (this.#ends.length < this.#mixedDepth) this.#mixedDepth = 0;
    if (this.#mixedDepth === 0) this.#break = this.#breaks[this.#ends.length] as string;
    this.#text += isMixed || this.#text.length === this.#lengthAtOpen ? end : this.#break + end;
  }

  /** Writes an element that holds text, or nothing if there is no value. */
  text(name: string, value: XmlValue, attributes?: XmlAttributes): void {
    if (value === null || value === undefined) return;
    this.#leaf(name, typeof value === "string" ? escapeText(value) : decimalText(value), attributes);
  }

  /** As {@link text}, in CDATA: for text that is full of markup. */
  cdata(name: string, value: string | null | undefined, attributes?: XmlAttributes): void {
    if (value !== null && value !== undefined) this.#leaf(name, escapeAsCdata(value), attributes);
  }

  /** Writes an element that says everything in its attributes. */
  empty(name: string, attributes?: XmlAttributes): void {
    this.#text += `${this.#break}${this.#spell(name).unclosedStart}${this.#attributes(attributes)}/>`;
  }

  /** The URI that a prefix stands for, if any. */
  namespaceOf(prefix: string): string | undefined {
    return this.#namespaces.get(prefix);
  }

  /** Returns the prefix to use for a namespace: the one that it has, else `wanted` unless that is reserved or taken. */
  declare(wanted: string | null, uri: string): string {
    this.#prefixes ??= new Map([...this.#namespaces].map(([prefix, each]) => [each, prefix]));
    let prefix = this.#prefixes.get(uri);
    if (prefix !== undefined) return prefix;
    prefix = wanted === null || /^xml/i.test(wanted) ? `ns${this.#namespaces.size}` : wanted;
    for (let count = this.#namespaces.size; this.#namespaces.has(prefix); count++) prefix = `ns${count}`;
    this.#prefixes.set(uri, prefix);
    this.#namespaces.set(prefix, uri);
    return prefix;
  }

  /** Writes text inside an element that {@link openMixed} started. */
  characters(value: string): void {
    this.#text += escapeText(value);
  }

  /** Closes what is still open, and returns the root element. */
  toElement(): string {
    while (this.#ends.length > 0) this.close();
    const used = new Set<string>();
    for (const name of this.#spellings.keys()) if (name.includes(":")) used.add(name.slice(0, name.indexOf(":")));
    let declarations = "";
    for (const [prefix, uri] of this.#namespaces) {
      if (used.has(prefix)) declarations += ` xmlns:${prefix}="${escapeAttribute(uri)}"`;
    }
    return this.#root + declarations + this.#text;
  }

  /** As {@link toElement}, as a document to be saved in UTF-8, with an instruction for each of its stylesheets. */
  toDocument(stylesheets: readonly XmlAttributes[] = []): string {
    const [lineEnd] = this.#breaks;
    // A pseudo-attribute takes references as an attribute does, and with `>` escaped it cannot hold a `?>`.
    const instructions = stylesheets.map((each) => `<?xml-stylesheet${this.#attributes(each)}?>${lineEnd}`);
    return `<?xml version="1.0" encoding="UTF-8"?>${lineEnd}${instructions.join("")}${this.toElement()}${lineEnd}`;
  }

  #leaf(name: string, content: string, attributes: XmlAttributes | undefined): void {
    const spelling = this.#spell(name);
    // Joined from the left, the pieces are quicker to flatten in the end.
    this.#text = this.#text + this.#start(spelling, attributes) + content + spelling.end;
  }

  #start(spelling: Spelling, attributes: XmlAttributes | undefined): string {
    if (attributes !== undefined) return `${this.#break}${spelling.unclosedStart}${this.#attributes(attributes)}>`;
    if (spelling.lineBreak !== this.#break) {
      spelling.lineBreak = this.#break;
      // `join` makes one flat string, where `+` makes a tree that would be walked again at each use.
      spelling.line = [this.#break, spelling.unclosedStart, ">"].join("");
    }
    return spelling.line;
  }

  #attributes(attributes: XmlAttributes | undefined): string {
    let text = "";
    for (const name in attributes) {
      const value = attributes[name];
      if (value === null || value === undefined) continue;
      text += `${this.#spell(name).attribute}${typeof value === "string" ? escapeAttribute(value) : decimalText(value)}"`;
    }
    return text;
  }

  #spell(name: string): Spelling {
    let spelling = this.#spellings.get(name);
    if (spelling === undefined) {
      if (!isWritableName(name)) throw new RangeError(`${JSON.stringify(name)} is not an XML name`);
      spelling = { unclosedStart: `<${name}`, end: `</${name}>`, attribute: ` ${name}="`, line: "", lineBreak: null };
      this.#spellings.set(name, spelling);
    }
    return spelling;
  }
}

/** Whether an {@link XmlWriter} takes this as a name. Check any that is not your own: the writer throws on a bad one. */
export function isWritableName(name: string): boolean {
  if (/^[a-z]+(?::[a-z]+)?$/i.test(name)) return true;
  // Names end at U+EFFFF, whose high surrogate is U+DB7F.
  return isName(name) && name.isWellFormed() && !/[\udb80-\udbff]/.test(name);
}

/** A number as XML vocabularies spell one: with no exponent, as `5e-8` has. */
export function decimalText(value: number | boolean): string {
  if (typeof value === "boolean") return value ? "true" : "false";
  const text = `${value}`;
  if (Number.isSafeInteger(value) || !text.includes("e")) return text;
  return value.toLocaleString("en-US", { useGrouping: false, maximumFractionDigits: 20 });
}
