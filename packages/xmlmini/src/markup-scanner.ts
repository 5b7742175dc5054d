import { Characters } from "./characters.ts";
import { readDoctype } from "./doctype.ts";
import { type Attribute, Element, NONE } from "./element.ts";
import { excerpt } from "./excerpt.ts";
import { Lookahead } from "./lookahead.ts";
import type { Name } from "./names.ts";
import type { Fault } from "./references.ts";
import type { Source } from "./source.ts";
import { endOfName, isName } from "./spellings.ts";
import { endOfSpace, INCOMPLETE, NOT_A_TAG, StartTagReader } from "./start-tag.ts";
import type { TreeBuilder } from "./tree.ts";
import { trimmed } from "./trimmed.ts";
import type { Vocabulary } from "./vocabulary.ts";

const DECLARATION =
  /^<\?xml version ?= ?(["'])1\.\d+\1( encoding ?= ?(["'])[A-Za-z][\w.-]*\3)?( standalone ?= ?(["'])(yes|no)\5)? ?\?>$/;
/** Longer white space before a CDATA section is kept, or it would be scanned again for each section. */
const MAX_INDENT = 64;
const MAX_INSTRUCTIONS = 16;

/** What lasts from one stretch of a document to the next. */
export interface ScanState {
  tree: TreeBuilder;
  fault: Fault;
  /** The vocabulary for a root of this name, or `null` if the tag is junk before the root. */
  vocabularyFor(name: string): Vocabulary | null;
  root: Element | null;
  /** The first text or tag that stood outside the root. */
  junk: string | null;
  hasDoctype: boolean;
  /** The first processing instructions before the root, each without its `<?` and `?>`. */
  instructions: string[];
  /** As the root's vocabulary says. */
  dropsPadding: boolean;
  /** Nothing more is to be read. */
  isDone: boolean;
  /** Counts start tags. */
  tags: number;
}

/** Scans the constructs in one stretch of a document, jumping from delimiter to delimiter. */
export class MarkupScanner {
  readonly characters: Characters;
  #source: Source;
  #text: string;
  #isFinal: boolean;
  #state: ScanState;
  #tree: TreeBuilder;
  #fault: Fault;
  #tag: StartTagReader;
  #commentEnd: Lookahead;
  #instructionEnd: Lookahead;
  /** The end of a start tag that has been read but not opened; else 0. */
  #waitingTagEnd = 0;
  /** The last stretch of text whose only faults are a bare `<`, and the element's text before it. */
  #strayRun = { before: "", start: 0, end: -1 };

  constructor(source: Source, isFinal: boolean, state: ScanState) {
    const { text, document } = source;
    this.characters = new Characters(source, state.fault);
    this.#source = source;
    this.#text = text;
    this.#isFinal = isFinal;
    this.#state = state;
    this.#tree = state.tree;
    this.#fault = state.fault;
    this.#tag = new StartTagReader(text, isFinal, this.characters, document.names, state.fault);
    this.#commentEnd = new Lookahead(text, "-->");
    this.#instructionEnd = new Lookahead(text, "?>");
  }

  /** Scans until no unit is open, and returns the index reached, or {@link INCOMPLETE} if the text ends first. */
  scanUnit(from: number): number {
    const text = this.#text;
    const tree = this.#tree;
    const { length } = text;
    let index = from;
    if (this.#waitingTagEnd > 0) {
      index = this.#waitingTagEnd;
      this.#waitingTagEnd = 0;
      this.#open(from, index, null);
      if (tree.current === tree.container) return index;
    }
    do {
      const start = this.characters.lessThan.from(index);
      if (start + 1 >= length) return this.#readEnd(index, start);
      if (start > index) this.#readText(index, start);
      const textStart = index;
      const code = text.charCodeAt(start + 1);
      if (code === 47) index = this.#readEndTag(start);
      else if (code === 33) index = this.#readDeclaration(start);
      else if (code === 63) index = this.#readInstruction(start);
      else index = this.#readStartTag(start);
      if (index === NOT_A_TAG) index = this.#readStrayLessThan(start, textStart);
    } while (index !== INCOMPLETE && tree.current !== tree.container);
    return index;
  }

  /** Reads what is left when no whole tag can be. `lessThan` is the last index, or the length. */
  #readEnd(from: number, lessThan: number): number {
    const isCut = lessThan < this.#text.length;
    if (!isCut && !this.#isFinal) return INCOMPLETE;
    if (lessThan > from) this.#readText(from, lessThan);
    return isCut || this.#tree.current !== null ? INCOMPLETE : lessThan;
  }

  /** The open element, if text here would be part of its value. */
  #leaf(): Element | null {
    const { current, container } = this.#tree;
    return current !== container && current !== null && current.children === NONE ? current : null;
  }

  #readText(start: number, end: number): void {
    const leaf = this.#leaf();
    if (leaf !== null) addText(leaf, this.characters.text(start, end));
    else if (this.#tree.current !== null) this.characters.check(start, end);
    else if (endOfSpace(this.#text, start) < end) this.#skipJunk(endOfSpace(this.#text, start), end);
  }

  #readStrayLessThan(start: number, textStart: number): number {
    if (this.#tree.current === null) return this.#skipJunk(start, start + 1);
    this.#fault('A "<" in text should be written "&lt;"', start);
    const leaf = this.#leaf();
    if (leaf === null) return start + 1;
    const run = this.#strayRun;
    // Each piece of a string takes memory, so text that has nothing else to mend is taken as one slice.
    if (textStart !== run.end || !this.characters.isPlain(textStart, start)) {
      run.before = leaf.leadingText;
      run.start = start;
      this.#tree.count(1);
    }
    run.end = start + 1;
    leaf.leadingText = run.before + this.#text.slice(run.start, run.end);
    return start + 1;
  }

  #skipJunk(start: number, end: number): number {
    const state = this.#state;
    const junk = excerpt(this.#text.slice(start, end).trimEnd());
    if (state.root !== null) state.isDone = true;
    if (state.root !== null || state.junk === null) {
      this.#fault(`${JSON.stringify(junk)} stands ${state.root ? "after" : "before"} the root element`, start);
    }
    state.junk ??= junk;
    return end;
  }

  #readStartTag(start: number): number {
    const tree = this.#tree;
    const tag = this.#tag;
    const { root } = this.#state;
    if (root === null) return this.#readRoot(start);
    const end = tag.read(start, tree.textHolder !== null);
    if (end < 0) return end;
    if (tag.name.binding.uri === null && tree.current === tree.container) this.#adoptPrefix(root);
    const { isItem } = tag.name.term;
    if (tree.current === null) {
      if (!isItem || root.term.isItem) return this.#skipJunk(start, end);
      this.#fault("An item stands after the root element", start);
      tree.reopen(root);
    } else if (isItem && tree.current !== tree.container && tree.isEndedByItem()) {
      if (tree.mayHoldItem(start)) {
        tree.innerItems.push(this.#open(start, end, null));
        return end;
      }
      tree.closeInside(tree.container, start);
    } else {
      const { term, prefix } = tag.name;
      if (!tree.isTextFull || term.role !== undefined || prefix.written !== "") this.#open(start, end, null);
      else tree.count(1 + tag.attributes.length);
      return end;
    }
    // The repair is settled first, since the item may have to be scanned again. The next call opens it.
    this.#waitingTagEnd = end;
    return start;
  }

  #readRoot(start: number): number {
    const nameEnd = endOfName(this.#text, start + 1);
    if (nameEnd === this.#text.length) return INCOMPLETE;
    const written = this.#text.slice(start + 1, nameEnd);
    if (!isName(written)) return NOT_A_TAG;
    const vocabulary = this.#state.vocabularyFor(written);
    if (vocabulary !== null) this.#source.document.names.adopt(vocabulary);
    const end = this.#tag.read(start, false);
    if (end < 0) return end;
    if (vocabulary === null) return this.#skipJunk(start, end);
    this.#state.dropsPadding = vocabulary.dropsPadding === true;
    if (this.#tag.name.binding.uri === null && !vocabulary.hasForeignRoot) this.#adoptPrefix(null);
    this.#state.root = this.#open(start, end, vocabulary.hasForeignRoot ? "" : this.#tag.name.prefix.written);
    return end;
  }

  #adoptPrefix(root: Element | null): void {
    const tag = this.#tag;
    if (tag.attributes.some(({ name }) => name.declares === tag.name.prefix.written)) return;
    tag.name = this.#source.document.names.adoptPrefix(tag.name, root?.name, this.#tree.current === root);
  }

  /** `ownPrefix` is given for the root: the prefix whose namespace is the format's own. */
  #open(start: number, end: number, ownPrefix: string | null): Element {
    const tree = this.#tree;
    const { name, attributes, isSelfClosing } = this.#tag;
    const element = new Element(name, attributes, tree.current, this.#source, start, end);
    if (attributes !== NONE) this.#applyAttributes(element, ownPrefix);
    this.#checkPrefix(element.name, start);
    tree.open(element);
    if (isSelfClosing) tree.close(end, end);
    return element;
  }

  #applyAttributes(element: Element, ownPrefix: string | null): void {
    const { attributes, start } = element;
    for (let index = 0; index < attributes.length; index++) {
      if ((attributes[index] as Attribute).name.declares === null) continue;
      this.#declareNamespaces(element, ownPrefix);
      break;
    }
    const tag = ++this.#state.tags;
    for (let index = 0; index < attributes.length; index++) {
      const { name, value } = attributes[index] as Attribute;
      if (name.lastTag === tag) this.#fault(`The attribute ${excerpt(name.written)} is repeated`, start);
      name.lastTag = tag;
      if (name.prefix.written === "") continue;
      this.#checkPrefix(name, start);
      if (name.written === "xml:base" && !this.#tree.isTextFull) element.base = { href: value, outer: element.base };
    }
  }

  /** The declarations hold for the names of the tag that makes them too. */
  #declareNamespaces(element: Element, ownPrefix: string | null): void {
    const { names } = this.#source.document;
    for (const { name, value } of element.attributes) {
      if (name.declares === null) continue;
      if (value === "" && name.declares !== "") this.#fault(`${excerpt(name.written)} is empty`, element.start);
      names.declare(name.declares, value, element, name.declares === ownPrefix);
    }
    element.name = names.meaningOf(element.name.spelling);
    element.term = element.name.term;
    for (const attribute of element.attributes) attribute.name = names.meaningOf(attribute.name.spelling);
  }

  #checkPrefix({ binding, prefix }: Name, index: number): void {
    if (binding.uri === null) this.#fault(`The prefix "${excerpt(prefix.written)}" is not declared`, index);
  }

  #readEndTag(start: number): number {
    const text = this.#text;
    const tree = this.#tree;
    if (tree.current !== null) {
      const { written, length } = tree.current.name.spelling;
      const nameEnd = start + 2 + length;
      if (nameEnd < text.length && text.charCodeAt(nameEnd) === 62 && text.endsWith(written, nameEnd)) {
        tree.close(start, nameEnd + 1);
        return nameEnd + 1;
      }
    }
    return this.#readOddEndTag(start);
  }

  /** An end tag with white space in it, in another case, for an outer element or for none. */
  #readOddEndTag(start: number): number {
    const text = this.#text;
    const tree = this.#tree;
    const nameEnd = endOfName(text, start + 2);
    const next = this.characters.lessThan.from(start + 1);
    const rest = text.slice(nameEnd, next).indexOf(">");
    if (rest < 0 && next === text.length) return INCOMPLETE;
    const end = rest < 0 ? nameEnd : nameEnd + rest + 1;
    const name = this.#source.document.names.at(text, start + 2);
    if (name === null) return NOT_A_TAG;
    if (tree.current === null) return this.#skipJunk(start, end);
    const element = tree.find(name);
    const tag = `</${excerpt(name.written)}>`;
    if (element === null) this.#fault(`${tag} closes nothing`, start);
    else {
      if (element.name.written !== name.written || endOfSpace(text, nameEnd) !== end - 1) {
        this.#fault(`${tag} does not match its start tag`, start);
      }
      tree.closeInside(element, start);
      tree.close(start, end);
    }
    return end;
  }

  #readDeclaration(start: number): number {
    const text = this.#text;
    if (start + 9 <= text.length && text.endsWith("[CDATA[", start + 9)) return this.#readCdata(start);
    if (text.startsWith("--", start + 2)) {
      const end = this.#commentEnd.from(start + 4);
      if (end === text.length) return this.#skipUnclosed("A comment", start, 4);
      if (text.indexOf("--", start + 4) < end) this.#fault('A comment holds "--"', start);
      return end + 3;
    }
    if (start + 9 > text.length) return INCOMPLETE;
    if (this.#state.root !== null || text.slice(start + 2, start + 9).toUpperCase() !== "DOCTYPE") return NOT_A_TAG;
    if (this.#state.hasDoctype) return NOT_A_TAG;
    const end = readDoctype(text, start, this.#source.document.references, this.#fault);
    this.#state.hasDoctype = end !== INCOMPLETE;
    return end;
  }

  #readCdata(start: number): number {
    const end = this.characters.cdataEnd.from(start + 9);
    if (end === this.#text.length) return this.#skipUnclosed("A CDATA section", start, 9);
    if (this.#tree.current === null) return this.#skipJunk(start, end + 3);
    const leaf = this.#leaf();
    if (leaf === null) return end + 3;
    const section = this.characters.literal(start + 9, end);
    const text = this.#text;
    const next = endOfSpace(text, end + 3);
    const isPadded = next > end + 3 || start > leaf.contentStart;
    if (!isPadded || !this.#state.dropsPadding || trimmed(section) === null) {
      addText(leaf, section);
      return end + 3;
    }
    // Indentation around the section is left out: to trim it later, V8 would copy the whole body.
    if (start - leaf.contentStart < MAX_INDENT && endOfSpace(text, leaf.contentStart) === start) leaf.leadingText = "";
    addText(leaf, section);
    const { written } = leaf.name;
    // The name is looked for first: joining a long one into a tag would copy it for every section.
    return text.startsWith(written, next + 2) && text.startsWith(`</${written}>`, next) ? next : end + 3;
  }

  #readInstruction(start: number): number {
    const text = this.#text;
    const end = this.#instructionEnd.from(start + 2);
    if (end === text.length) {
      return this.#isFinal && this.characters.lessThan.from(start + 1) < text.length ? NOT_A_TAG : INCOMPLETE;
    }
    if (this.#source.offset + start === 0 && DECLARATION.test(text.slice(0, end + 2))) return end + 2;
    const instruction = text.slice(start, end + 2).replace(/[\t-\r ]+/g, " ");
    const target = instruction.slice(2, -2).split(" ", 1)[0] as string;
    if (target.toLowerCase() !== "xml") {
      if (!isName(target) || target.includes(":")) this.#fault("A processing instruction has no valid name", start);
      const { root, instructions } = this.#state;
      if (root === null && instructions.length < MAX_INSTRUCTIONS) instructions.push(instruction.slice(2, -2));
    } else if (this.#source.offset + start > 0) this.#fault("The XML declaration is not at the very start", start);
    else if (!DECLARATION.test(instruction)) this.#fault("The XML declaration is malformed", start);
    return end + 2;
  }

  /** Where no terminator follows in the whole document, only the opener is skipped, so that the rest is not lost. */
  #skipUnclosed(what: string, start: number, openerLength: number): number {
    if (!this.#isFinal || this.#state.root === null) return INCOMPLETE;
    this.#fault(`${what} is not closed`, start);
    return start + openerLength;
  }
}

function addText(leaf: Element, text: string): void {
  leaf.leadingText = leaf.leadingText === "" ? text : leaf.leadingText + text;
}
