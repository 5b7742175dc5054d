import { endOfSpace, findText, standsAt } from "../bytes/search.ts";
import { skipCharacters, textIn, trimmedEnd } from "../bytes/utf8.ts";
import { excerpt } from "../text/excerpt.ts";
import { Pieces } from "../text/pieces.ts";
import { Characters } from "./characters.ts";
import { readDoctype } from "./doctype.ts";
import { Element, NONE } from "./element.ts";
import { Lookahead } from "./lookahead.ts";
import { openElement } from "./open-element.ts";
import { endOfName, isName } from "./qualified-name.ts";
import type { Fault } from "./references.ts";
import { RegularScanner } from "./regular.ts";
import type { Source } from "./source.ts";
import { INCOMPLETE, NOT_A_TAG, StartTagReader } from "./start-tag.ts";
import type { ScanState } from "./state.ts";
import { setText } from "./texts.ts";
import type { TreeBuilder } from "./tree.ts";

const DECLARATION =
  /^<\?xml version ?= ?(["'])1\.\d+\1( encoding ?= ?(["'])[A-Za-z][\w.-]*\3)?( standalone ?= ?(["'])(yes|no)\5)? ?\?>$/;
const MAX_INSTRUCTIONS = 16;

/** Scans one stretch of a document. What is not regular is read here, construct by construct, and repaired. */
export class MarkupScanner {
  readonly characters: Characters;
  readonly #source: Source;
  readonly #bytes: Uint8Array;
  readonly #isFinal: boolean;
  readonly #state: ScanState;
  readonly #tree: TreeBuilder;
  readonly #fault: Fault;
  readonly #regular: RegularScanner;
  readonly #tag: StartTagReader;
  readonly #cdataEnd: Lookahead;
  readonly #commentEnd: Lookahead;
  readonly #instructionEnd: Lookahead;
  /** The end of a start tag that has been read but not opened; else 0. */
  #waitingTagEnd = 0;
  /** The text that has been read for an element, in pieces. It becomes that element's at the next tag. */
  #text: { leaf: Element; pieces: Pieces } | null = null;

  constructor(source: Source, isFinal: boolean, state: ScanState) {
    const { bytes } = source;
    this.characters = new Characters(source, state.fault);
    this.#source = source;
    this.#bytes = bytes;
    this.#isFinal = isFinal;
    this.#state = state;
    this.#tree = state.tree;
    this.#fault = state.fault;
    this.#regular = new RegularScanner(source, state);
    this.#tag = new StartTagReader(bytes, isFinal, this.characters, state);
    this.#cdataEnd = new Lookahead(bytes, "]]>");
    this.#commentEnd = new Lookahead(bytes, "-->");
    this.#instructionEnd = new Lookahead(bytes, "?>");
  }

  /** Scans until no unit is open, and returns the index reached, or {@link INCOMPLETE} if the bytes end first. */
  scanUnit(from: number): number {
    const tree = this.#tree;
    let index = from;
    if (this.#waitingTagEnd > 0) {
      index = this.#waitingTagEnd;
      this.#waitingTagEnd = 0;
      this.#open(from, index, null);
      if (tree.current === tree.container) return index;
    }
    do {
      const start = tree.current === null ? index : this.#regular.scan(index);
      index = start > index && tree.current === tree.container ? start : this.#readConstruct(start);
    } while (index !== INCOMPLETE && tree.current !== tree.container);
    if (this.#text !== null) this.#endText();
    return index;
  }

  /** Reads any text at `from`, and the markup after it. */
  #readConstruct(from: number): number {
    const bytes = this.#bytes;
    const start = this.#tag.lessThan.from(from);
    let end: number;
    if (start + 1 >= bytes.length) end = this.#readEnd(from, start);
    else {
      if (start > from) this.#readText(from, start);
      const code = bytes[start + 1];
      if (code === 47) end = this.#readEndTag(start);
      else if (code === 33) end = this.#readDeclaration(start);
      else if (code === 63) end = this.#readInstruction(start);
      else end = this.#readStartTag(start);
      if (end === NOT_A_TAG) end = this.#readStrayLessThan(start);
    }
    this.characters.checkLater(from, end === INCOMPLETE ? bytes.length : Math.max(end, this.#waitingTagEnd));
    return end;
  }

  /** Reads what is left when no whole tag can be. `lessThan` is the last index, or the length. */
  #readEnd(from: number, lessThan: number): number {
    const isCut = lessThan < this.#bytes.length;
    if (!isCut && !this.#isFinal) return INCOMPLETE;
    if (lessThan > from) this.#readText(from, lessThan);
    return isCut || this.#tree.current !== null ? INCOMPLETE : lessThan;
  }

  #readText(start: number, end: number): void {
    if (this.#tree.current !== null) this.#addText(this.characters.text(start, end));
    else if (endOfSpace(this.#bytes, start) < end) this.#skipJunk(endOfSpace(this.#bytes, start), end);
  }

  /** Text counts only before an element's first child. */
  #addText(text: string): void {
    const { current: leaf, container } = this.#tree;
    if (leaf === container || leaf === null || leaf.children !== NONE) return;
    if (this.#text?.leaf !== leaf) {
      this.#endText();
      this.#text = { leaf, pieces: new Pieces() };
    }
    this.#text.pieces.add(text);
  }

  #endText(): void {
    if (this.#text === null) return;
    const { leaf, pieces } = this.#text;
    setText(leaf, leaf.leadingText + pieces.take());
    this.#text = null;
  }

  #readStrayLessThan(start: number): number {
    if (this.#tree.current === null) return this.#skipJunk(start, start + 1);
    this.#fault('A "<" in text should be written "&lt;"', start);
    this.#addText("<");
    return start + 1;
  }

  #skipJunk(start: number, end: number): number {
    const bytes = this.#bytes;
    const state = this.#state;
    const junk = excerpt(
      textIn(bytes, start, Math.min(trimmedEnd(bytes, start, end), skipCharacters(bytes, start, 64))),
    );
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
      else tree.count(1 + tag.attributeCount);
      return end;
    }
    // The repair is settled first, since the item may have to be scanned again. The next call opens it.
    this.#waitingTagEnd = end;
    return start;
  }

  #readRoot(start: number): number {
    const nameEnd = endOfName(this.#bytes, start + 1);
    if (nameEnd === this.#bytes.length) return INCOMPLETE;
    const written = textIn(this.#bytes, start + 1, nameEnd);
    if (!isName(written)) return NOT_A_TAG;
    const vocabulary = this.#state.chooseVocabulary(written);
    const regularEnd = this.#regular.readStartTag(start, this.#tag);
    const end = regularEnd < 0 ? this.#tag.read(start, false) : regularEnd;
    if (end < 0) return end;
    if (vocabulary === null) return this.#skipJunk(start, end);
    const isForeign = written.slice(written.indexOf(":") + 1).toLowerCase() === vocabulary.foreignRoot;
    if (this.#tag.name.binding.uri === null && !isForeign) this.#adoptPrefix(null);
    this.#state.root = this.#open(start, end, isForeign ? "" : this.#tag.name.prefix.written);
    return end;
  }

  #adoptPrefix(root: Element | null): void {
    const tag = this.#tag;
    for (let attribute = tag.firstAttribute; attribute !== null; attribute = attribute.next) {
      if (attribute.name.declares === tag.name.prefix) return;
    }
    tag.name = this.#tree.names.adoptPrefix(tag.name, root?.name, this.#tree.current === root);
  }

  #open(start: number, end: number, ownPrefix: string | null): Element {
    const { name, firstAttribute, isSelfClosing } = this.#tag;
    const element = new Element(name, firstAttribute, this.#tree.current, this.#source, start, end);
    openElement(this.#state, element, ownPrefix);
    if (isSelfClosing) this.#tree.close(end, end);
    return element;
  }

  /** An end tag may have white space in it, be in another case, or be for an outer element or for none. */
  #readEndTag(start: number): number {
    const bytes = this.#bytes;
    const tree = this.#tree;
    const nameEnd = endOfName(bytes, start + 2);
    const next = this.#tag.lessThan.from(start + 1);
    const rest = bytes.subarray(nameEnd, next).indexOf(62);
    if (rest < 0 && next === bytes.length) return INCOMPLETE;
    const end = rest < 0 ? nameEnd : nameEnd + rest + 1;
    const name = tree.names.of(textIn(bytes, start + 2, nameEnd));
    if (name === null) return NOT_A_TAG;
    if (tree.current === null) return this.#skipJunk(start, end);
    const element = tree.find(name);
    const tag = `</${excerpt(name.written)}>`;
    if (element === null) this.#fault(`${tag} closes nothing`, start);
    else {
      if (element.name.written !== name.written || endOfSpace(bytes, nameEnd) !== end - 1) {
        this.#fault(`${tag} does not match its start tag`, start);
      }
      tree.closeInside(element, start);
      tree.close(start, end);
    }
    return end;
  }

  #readDeclaration(start: number): number {
    const bytes = this.#bytes;
    const state = this.#state;
    if (standsAt(bytes, "[CDATA[", start + 2)) return this.#readCdata(start);
    if (standsAt(bytes, "--", start + 2)) {
      const end = this.#commentEnd.from(start + 4);
      if (end === bytes.length) return this.#skipUnclosed("A comment", start, 4);
      if (findText(bytes, "--", start + 4) < end) this.#fault('A comment holds "--"', start);
      return end + 3;
    }
    if (start + 9 > bytes.length) return INCOMPLETE;
    if (state.root !== null || state.hasDoctype) return NOT_A_TAG;
    if (textIn(bytes, start + 2, start + 9).toUpperCase() !== "DOCTYPE") return NOT_A_TAG;
    const end = readDoctype(bytes, start, this.#source.references, this.#fault);
    state.hasDoctype = end !== INCOMPLETE;
    return end;
  }

  #readCdata(start: number): number {
    const end = this.#cdataEnd.from(start + 9);
    if (end === this.#bytes.length) return this.#skipUnclosed("A CDATA section", start, 9);
    if (this.#tree.current === null) return this.#skipJunk(start, end + 3);
    this.#addText(this.characters.literal(start + 9, end));
    return end + 3;
  }

  #readInstruction(start: number): number {
    const { length } = this.#bytes;
    const end = this.#instructionEnd.from(start + 2);
    if (end === length) return this.#isFinal && this.#tag.lessThan.from(start + 1) < length ? NOT_A_TAG : INCOMPLETE;
    const written = textIn(this.#bytes, start, end + 2);
    const isFirst = this.#source.offset + start === 0;
    if (isFirst && DECLARATION.test(written)) return end + 2;
    const instruction = written.replace(/[\t-\r ]+/g, " ");
    const target = instruction.slice(2, -2).split(" ", 1)[0] as string;
    if (target.toLowerCase() !== "xml") {
      if (!isName(target) || target.includes(":")) this.#fault("A processing instruction has no valid name", start);
      const { root, instructions } = this.#state;
      if (root === null && instructions.length < MAX_INSTRUCTIONS) instructions.push(instruction.slice(2, -2));
    } else if (!isFirst) this.#fault("The XML declaration is not at the very start", start);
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
