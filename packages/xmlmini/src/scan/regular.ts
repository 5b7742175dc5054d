// Scans the markup that nearly all feeds consist of: well-formed tags with short ASCII names, text, and CDATA. At anything
// else it stops, having changed nothing, and `MarkupScanner` reads that one construct the general way.
// Indexes here are those of the window. Adding `shift` gives those of the source.

import { copied, copyCdata, copyText, copyValue } from "./copy.ts";
import { Attribute, Element, NONE } from "./element.ts";
import { isSame, loadWindow, memory, memoryWords, newWindowOwner, widenWindow } from "./memory.ts";
import { slotAt, slotLengths, slotNames } from "./name-table.ts";
import type { Names } from "./names.ts";
import { openElement } from "./open-element.ts";
import type { Source } from "./source.ts";
import type { StartTag } from "./start-tag.ts";
import type { ScanState } from "./state.ts";
import { batches, hasWords, keepCopied, roomFor } from "./texts.ts";
import type { TreeBuilder } from "./tree.ts";

const IRREGULAR = -1;
/** The window has been loaded anew, from the start of the element. */
const MOVED = -2;
const SLASH = 47;
const LESS_THAN = 60;
const EQUALS = 61;
const GREATER_THAN = 62;
// `<![CDATA` as two words.
const CDATA_FIRST = 0x435b213c;
const CDATA_SECOND = 0x41544144;

/** Scans the regular markup of one source. */
export class RegularScanner {
  readonly #source: Source;
  readonly #state: ScanState;
  readonly #owner = newWindowOwner();
  #shift = 0;
  /** Where a CDATA section last proved irregular. To try each one before that again would take quadratic time. */
  #irregularCdata = 0;
  #firstAttribute: Attribute | null = null;
  /** How many attributes the last tag has, if none of them is repeated or needs a namespace; else {@link IRREGULAR}. */
  #plainAttributes = 0;

  constructor(source: Source, state: ScanState) {
    this.#source = source;
    this.#state = state;
  }

  /** Scans inside an element, until no unit is open or something is irregular. Returns the source's index of that. */
  scan(from: number): number {
    const { tree } = this.#state;
    this.#shift = loadWindow(this.#owner, this.#source.bytes, from);
    for (let at = (from - this.#shift) | 0; ; ) {
      const parent = tree.current as Element;
      let start = at;
      if (memory[start] !== LESS_THAN) {
        // More text for an element that has some is irregular. Text between elements is only checked.
        if (parent.children === NONE && parent !== tree.container) return at + this.#shift;
        start = endOfBlanks(start) | 0;
        if (memory[start] !== LESS_THAN) start = copyText(start, batches.shortEnd) | 0;
        if (memory[start] !== LESS_THAN) return at + this.#shift;
      }
      const end =
        memory[start + 1] === SLASH ? this.#readEndTag(start, parent) : this.#readElement(start, parent, tree);
      if (end === IRREGULAR) return at + this.#shift;
      if (end === MOVED) this.#shift += start;
      else if (tree.current === tree.container) return end + this.#shift;
      at = end === MOVED ? 0 : end | 0;
    }
  }

  #readEndTag(start: number, element: Element): number {
    const slot = slotAt(start + 2);
    if (slot < 0 || slotNames[slot] !== element.name.written) return IRREGULAR;
    const end = start + 3 + (slotLengths[slot] as number);
    if (memory[end - 1] !== GREATER_THAN) return IRREGULAR;
    this.#state.tree.close(start + this.#shift, end + this.#shift);
    return end;
  }

  /** Reads only the start tag at this index of the source, into `tag`. Returns the index after it, or -1. */
  readStartTag(from: number, tag: StartTag): number {
    const shift = loadWindow(this.#owner, this.#source.bytes, from);
    const slot = slotAt(from - shift + 1);
    if (slot < 0) return IRREGULAR;
    const { names } = this.#state.tree;
    tag.name = names.inSlot(slot);
    const end = this.#readAttributes(from - shift + 1 + (slotLengths[slot] as number), names);
    tag.firstAttribute = this.#firstAttribute;
    tag.isSelfClosing = end !== IRREGULAR && memory[end - 2] === SLASH;
    return end === IRREGULAR ? end : end + shift;
  }

  /** Reads a start tag, the text after it, and the end tag if that follows. */
  #readElement(start: number, parent: Element, tree: TreeBuilder): number {
    const slot = slotAt(start + 1) | 0;
    if (slot < 0) return IRREGULAR;
    const name = tree.names.inSlot(slot);
    const isUndeclared = name.binding.uri === null;
    if (parent === tree.container ? isUndeclared : name.term.isItem || tree.isTextFull) return IRREGULAR;
    const length = slotLengths[slot] as number;
    const hasAttributes = memory[start + 1 + length] !== GREATER_THAN;
    const tagEnd = hasAttributes ? this.#readAttributes(start + 1 + length, tree.names) | 0 : start + 2 + length;
    if (tagEnd === IRREGULAR) return IRREGULAR;
    const shift = this.#shift;
    const first = hasAttributes ? this.#firstAttribute : null;
    const element = new Element(name, first, parent, this.#source, start + shift, tagEnd + shift);
    let contentEnd = tagEnd;
    let end = hasAttributes && memory[tagEnd - 2] === SLASH ? tagEnd : IRREGULAR;
    if (end === IRREGULAR && !name.term.isContainer) {
      const room = roomFor(name.term.wasLong);
      const textEnd = readText(tagEnd, room, this.#irregularCdata - shift) | 0;
      if (textEnd < 0 && widenWindow(this.#source.bytes, start, -textEnd)) return MOVED;
      if (textEnd < 0) this.#irregularCdata = Math.max(this.#irregularCdata, shift - textEnd);
      else {
        name.term.wasLong = keepCopied(element, room, true);
        contentEnd = textEnd;
        if (isEndTag(textEnd, start + 1, length)) end = textEnd + length + 3;
      }
    }
    const plainAttributes = hasAttributes ? this.#plainAttributes : 0;
    if (isUndeclared || plainAttributes === IRREGULAR) openElement(this.#state, element, null);
    else if (end !== IRREGULAR && tree.addLeaf(element, plainAttributes, contentEnd + shift, end + shift)) return end;
    else tree.open(element, plainAttributes);
    if (end === IRREGULAR) return contentEnd;
    tree.close(contentEnd + shift, end + shift);
    return end;
  }

  /** Reads the rest of a start tag, and returns the index after it. */
  #readAttributes(from: number, names: Names): number {
    const tag = ++names.tags;
    let count = 0;
    let first: Attribute | null = null;
    let last: Attribute | null = null;
    for (let at = from | 0; ; ) {
      const start = endOfBlanks(at) | 0;
      const code = memory[start];
      if (code === GREATER_THAN || (code === SLASH && memory[start + 1] === GREATER_THAN)) {
        this.#firstAttribute = first;
        this.#plainAttributes = count;
        return code === SLASH ? start + 2 : start + 1;
      }
      const slot = start > at ? slotAt(start) | 0 : -1;
      if (slot < 0) return IRREGULAR;
      const equals = start + (slotLengths[slot] as number);
      const quote = memory[equals + 1] as number;
      if (memory[equals] !== EQUALS || (quote !== 34 && quote !== 39)) return IRREGULAR;
      copied.isAscii = copied.isSmooth = true;
      at = copyValue(equals + 2, batches.shortEnd, quote) | 0;
      if (memory[at++] !== quote) return IRREGULAR;
      const name = names.inSlot(slot);
      const attribute: Attribute = new Attribute(name);
      keepCopied(attribute, batches.shortEnd, false);
      // Some feeds declare a namespace again on each element that is in it.
      const isIdle =
        name.declares === null ? name.isPlainAttribute : hasWords(attribute, name.declares.binding.packedUri);
      count = isIdle && name.lastTag !== tag && count >= 0 ? count + 1 : IRREGULAR;
      name.lastTag = tag;
      if (last === null) first = attribute;
      else last.next = attribute;
      last = attribute;
    }
  }
}

/**
 * Copies text and CDATA sections, and returns the index of the tag after them. If they are irregular, it is the index of
 * that, negated. So is CDATA that starts before `firstCdata`.
 */
function readText(from: number, to: number, firstCdata: number): number {
  let at = from | 0;
  copied.end = to;
  copied.isAscii = copied.isSmooth = true;
  for (;;) {
    if (memory[at] !== LESS_THAN) at = copyText(at, copied.end) | 0;
    if (memoryWords.getInt32(at, true) !== CDATA_FIRST) return memory[at] === LESS_THAN ? at : -at;
    if (memoryWords.getInt32(at + 4, true) !== CDATA_SECOND || memory[at + 8] !== 91 || at < firstCdata) return -at;
    at = copyCdata(at + 9, copied.end) | 0;
    copied.isSmooth = false;
    if (memory[at] !== 93) return -at;
    at = (at + 3) | 0;
  }
}

/** Whether the end tag at `at` has the name that stands at `name`. */
function isEndTag(at: number, name: number, length: number): boolean {
  return memory[at + 1] === SLASH && isSame(name, at + 2, length) && memory[at + 2 + length] === GREATER_THAN;
}

function endOfBlanks(from: number): number {
  let at = from | 0;
  for (let code = memory[at]; code === 32 || code === 10 || code === 9 || code === 13; code = memory[at])
    at = (at + 1) | 0;
  return at;
}
