import { FeedError } from "@moonfeed/model";
import { concatenate, findText } from "../bytes/search.ts";
import { countCharacters, encodeUtf8 } from "../bytes/utf8.ts";
import { keepSpecimen } from "../specimens.ts";
import { excerpt } from "../text/excerpt.ts";
import { Pieces } from "../text/pieces.ts";
import { MAX_FAULTS } from "./characters.ts";
import { detachElement, type Element } from "./element.ts";
import { MarkupScanner } from "./markup-scanner.ts";
import { Names, takeNames } from "./names.ts";
import type { Position } from "./position.ts";
import { type Fault, MARKUP_IN_ENTITY, References } from "./references.ts";
import { Source } from "./source.ts";
import { INCOMPLETE } from "./start-tag.ts";
import type { ScanState } from "./state.ts";
import { dropLongTexts, hasManyLongTexts } from "./texts.ts";
import { TreeBuilder } from "./tree.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A breach of well-formedness that the scanner repaired. */
export interface XmlFault {
  message: string;
  source: Source;
  index: number;
  /** The innermost element that was open. */
  element: Element | null;
}

/** What the scanner asks of, and tells, the reader of a format. Any of these may throw to give up. */
export interface XmlHandler {
  /** The vocabulary for a root of this name as written, or `null` if the tag is junk before the root. */
  vocabularyFor(name: string): Vocabulary | null;
  /** A whole item. It is not kept. */
  item(element: Element): void;
  /** A whole child of a container that is no item. It has been added to the container's children. */
  field(element: Element): void;
  fault(fault: XmlFault): void;
}

/** Past any of these the scanner throws `LimitExceeded`. */
export interface XmlLimits {
  depth: number;
  entityExpansion: number;
  /** Elements and attributes in memory at once, and different names. */
  elements: number;
  /** The length of one item, or of any other child of a container. */
  itemSize: number;
}

/** An unfinished unit shorter than this is scanned again at every chunk. */
const SHORT_UNIT = 512;
/** How often a unit is scanned again because its end tag seemed to arrive. After that, it must double in length. */
const MAX_HOPEFUL_SCANS = 4;
/** Fields are kept to the end, so together they may be only this many times as long as one item. */
const FIELDS_IN_ITEMS = 4;
/** Items are handed over this many at a time. To scan many and then read many keeps each job's code in the cache. */
const ITEMS_AT_A_TIME = 32;
const MAX_WAITING_LENGTH = 32 * 1024;
const NO_BYTES = /* @__PURE__ */ new Uint8Array(0);

/**
 * A tolerant, incremental XML scanner. It takes strings, or bytes that are well-formed UTF-8.
 *
 * It works in units: the children of containers. A unit that a chunk cuts is scanned again from its start when more
 * has arrived, so every repair sees the same text wherever the cuts are, and a unit's offsets point into one array.
 */
export class XmlScanner {
  #handler: XmlHandler;
  #limits: XmlLimits;
  #state: ScanState;
  #source: Source;
  /** The index in `#source` up to which everything has been handed over. */
  #settled = 0;
  #faults: XmlFault[] = [];
  /** Faults in the tag that ended the last unit by repair. That tag starts the next unit, and may be scanned again. */
  #earlyFaults: XmlFault[] = [];
  #chunks: Uint8Array[] = [];
  /** The first half of a surrogate pair that a string ended with. */
  #half = "";
  #pendingLength = 0;
  #rescanAtLength = 0;
  #awaitedEndTag = "";
  #lastBytes: Uint8Array = NO_BYTES;
  #hopefulScans = 0;
  #fieldsLength = 0;
  /** The fields of `#source`, and whether it has had an item too. */
  #fields: Element[] = [];
  #hasItems = false;
  /** Items that have no fault and follow another, and so can wait to be handed over. */
  #waitingItems: Element[] = [];
  #followsItem = false;
  #isStopped = false;

  constructor(handler: XmlHandler, limits: XmlLimits) {
    const fault: Fault = (message, index, source = this.#source) => {
      const { current, textHolder } = this.#state.tree;
      if (this.#faults.length >= MAX_FAULTS || (message === MARKUP_IN_ENTITY && textHolder !== null)) return;
      const found = { message, source, index, element: current };
      const isRepeat = (early: XmlFault) => early.message === message && offsetOf(early) === offsetOf(found);
      if (!this.#earlyFaults.some(isRepeat)) this.#faults.push(found);
    };
    this.#handler = handler;
    this.#limits = limits;
    this.#source = new Source(new References(limits.entityExpansion), NO_BYTES);
    const tree = new TreeBuilder(limits, new Names(null, limits.elements), fault);
    this.#state = {
      tree,
      fault,
      chooseVocabulary(name) {
        const vocabulary = handler.vocabularyFor(name);
        if (vocabulary === null) return null;
        tree.names.giveBack();
        tree.names = takeNames(vocabulary, limits.elements);
        return vocabulary;
      },
      root: null,
      junk: null,
      hasDoctype: false,
      instructions: [],
      isDone: false,
    };
  }

  /** The root element, with the containers and fields that have been read. It holds no items. */
  get root(): Element | null {
    return this.#state.root;
  }

  /** The start of the first text or tag that stood outside the root. */
  get junk(): string | null {
    return this.#state.junk;
  }

  /** The first processing instructions before the root, each without its `<?` and `?>`. */
  get instructions(): readonly string[] {
    return this.#state.instructions;
  }

  /** Scans the next piece of the document. Its bytes may be overwritten afterwards. */
  write(chunk: string | Uint8Array): void {
    if (this.#state.isDone) return;
    const bytes = this.#bytesOf(chunk, false);
    if (bytes.length === 0) return;
    this.#pendingLength += bytes.length;
    const isDue = this.#pendingLength >= this.#rescanAtLength || this.#mayEndUnit(bytes);
    this.#chunks.push(isDue ? bytes : bytes.slice());
    if (isDue) this.#scan(this.#joined(), false);
  }

  /** Scans `chunk` as the last piece, and closes what is still open. Elements go on to refer to its bytes. */
  end(chunk: string | Uint8Array = NO_BYTES): void {
    if (this.#state.isDone) return;
    const bytes = this.#bytesOf(chunk, true);
    const isAlone = this.#chunks.push(bytes) === 1 && this.#settled === this.#source.bytes.length;
    this.#scan(isAlone ? bytes : this.#joined(), true);
  }

  /** Makes the scanner ignore the rest of the document. */
  stop(): void {
    this.#state.isDone = this.#isStopped = true;
  }

  /** Where the text that has been written ends. */
  position(): Position {
    const source = this.#continued(this.#joined());
    return source.locate(source.bytes.length);
  }

  #bytesOf(chunk: string | Uint8Array, isLast: boolean): Uint8Array {
    if (typeof chunk !== "string") {
      // A `Buffer` has methods of its own: its `slice` does not copy.
      const bytes = new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.length);
      return this.#half === "" ? bytes : concatenate([this.#bytesOf("", true), bytes]);
    }
    const text = this.#half + chunk;
    this.#half = !isLast && text.charCodeAt(text.length - 1) >> 10 === 0x36 ? text.slice(-1) : "";
    return encodeUtf8(this.#half === "" ? text : text.slice(0, -1));
  }

  /** All that has not been handed over. */
  #joined(): Uint8Array {
    return concatenate([this.#source.bytes.subarray(this.#settled), ...this.#chunks]);
  }

  #continued(bytes: Uint8Array): Source {
    const source = this.#source;
    return new Source(source.references, bytes, source.offset + this.#settled, source.locate(this.#settled));
  }

  #mayEndUnit(chunk: Uint8Array): boolean {
    if (this.#hopefulScans >= MAX_HOPEFUL_SCANS) return false;
    const endTag = this.#awaitedEndTag;
    const recent = concatenate([this.#lastBytes, chunk]);
    this.#lastBytes = recent.subarray(Math.max(0, recent.length + 1 - endTag.length));
    return findText(recent, endTag, 0) < recent.length && ++this.#hopefulScans > 0;
  }

  #scan(bytes: Uint8Array, isFinal: boolean): void {
    this.#source = this.#continued(bytes);
    this.#settled = 0;
    this.#chunks = [];
    dropLongTexts();
    try {
      this.#scanUnits(this.#source, isFinal);
    } catch (error) {
      // The items before a refusal count, and the handler may want no more than those.
      this.#handOverItems();
      if (!this.#isStopped) throw error;
    }
    if (this.#state.isDone) this.#state.tree.names.giveBack();
  }

  #scanUnits(source: Source, isFinal: boolean): void {
    const state = this.#state;
    const { bytes, references } = source;
    const { itemSize } = this.#limits;
    const scanner = new MarkupScanner(source, isFinal, state);
    keepSpecimen(XmlScanner, XmlScanner.#specimens);
    while (!state.isDone) {
      const { root, junk } = state;
      const { expanded } = references;
      const { size } = state.tree;
      const faultCount = this.#faults.length;
      const reached = scanner.scanUnit(this.#settled);
      const end = reached === INCOMPLETE ? bytes.length : reached;
      if (end - this.#settled > itemSize && countCharacters(bytes, this.#settled, end) > itemSize) {
        const message = `An item is longer than ${itemSize} characters (limits.itemSize)`;
        throw new FeedError("LimitExceeded", message, source.locate(this.#settled));
      }
      if (reached === INCOMPLETE && !isFinal) {
        this.#awaitMore();
        Object.assign(state, { root, junk, isDone: false });
        references.expanded = expanded;
        state.tree.size = size;
        this.#faults.length = faultCount;
        this.#handOverItems();
        this.#detachFields();
        return;
      }
      scanner.characters.reportControls(end);
      if (reached === INCOMPLETE) this.#closeCutOff(end);
      this.#settled = end;
      this.#hopefulScans = 0;
      if (this.#faults.length + this.#earlyFaults.length > 0) {
        this.#earlyFaults = this.#faults.filter((fault) => offsetOf(fault) >= source.offset + end);
      }
      // Faults before the root wait for it: a document that is no feed should be called that, not malformed.
      if (state.root !== null && this.#handOver()) state.tree.size = size;
      if (isFinal && end === bytes.length && state.tree.current === null) state.isDone = true;
    }
    this.#handOverItems();
  }

  static #specimens(): object[] {
    const vocabulary = { prefixByNamespace: new Map(), usualPrefixes: new Map(), roles: new Map() };
    const handler = { vocabularyFor: () => vocabulary, item() {}, field() {}, fault() {} };
    const scanner = new XmlScanner(handler, { depth: 9, entityExpansion: 9, elements: 9, itemSize: 99 });
    scanner.end('<a b=""><c/></a>');
    return [scanner, new MarkupScanner(scanner.#source, true, scanner.#state), new Pieces()];
  }

  /** Drops the unfinished unit. It must double before it is scanned again, which keeps the total work linear. */
  #awaitMore(): void {
    const { tree } = this.#state;
    const { bytes } = this.#source;
    let unit = tree.current === tree.container ? null : tree.current;
    while (unit !== null && unit.parent !== tree.container) unit = unit.parent;
    tree.dropUnit();
    const length = bytes.length - this.#settled;
    const { itemSize } = this.#limits;
    // Past the limit in bytes, it may still be under it in characters.
    const most = length > itemSize ? length + (length >> 2) : itemSize + 1;
    this.#pendingLength = length;
    this.#rescanAtLength = length < SHORT_UNIT ? 0 : Math.min(length * 2 + 16_384, most);
    this.#awaitedEndTag = unit === null ? "><" : `</${unit.name.written}>`.slice(-64).replace(/.*[^ -~]/, "");
    this.#lastBytes = bytes.subarray(Math.max(0, bytes.length + 1 - this.#awaitedEndTag.length));
  }

  #closeCutOff(end: number): void {
    const { tree, fault } = this.#state;
    const inside = tree.current === null ? "a tag" : `<${excerpt(tree.current.name.written)}>`;
    // The cut is what matters most about this unit, so it must find room.
    this.#faults.length = Math.min(this.#faults.length, MAX_FAULTS - 1);
    fault(`The document ends inside ${inside}: it may have been cut off`, end);
    tree.closeInside(null, end, true);
  }

  /** Returns whether there were items and nothing that is kept. */
  #handOver(): boolean {
    const state = this.#state;
    const units = state.tree.takeFinished();
    const faults = this.#faults;
    const first = units[0];
    if (this.#followsItem && units.length === 1 && faults.length === 0 && first?.term.isItem) {
      const isFull = this.#waitingItems.push(first) === ITEMS_AT_A_TIME || hasManyLongTexts();
      if (isFull || first.end - first.start > MAX_WAITING_LENGTH) {
        this.#handOverItems();
        dropLongTexts();
      }
      return true;
    }
    this.#handOverItems();
    if (this.#isStopped) return false;
    if (faults.length > 1) faults.sort((a, b) => offsetOf(a) - offsetOf(b));
    let isReleased = units.length > 0;
    for (let index = 0; index < units.length && !state.isDone; index++) {
      const unit = units[index] as Element;
      if (faults.length > 0) this.#reportBefore(units[index + 1]);
      this.#followsItem = unit.term.isItem;
      if (unit.term.isItem) {
        this.#hasItems = true;
        this.#handler.item(unit);
      } else if (unit.parent !== null) {
        isReleased = false;
        this.#keep(unit, unit.parent);
      }
    }
    if (units.length === 0) this.#reportBefore(undefined);
    if (isReleased) dropLongTexts();
    return isReleased;
  }

  #handOverItems(): void {
    const items = this.#waitingItems;
    if (items.length === 0) return;
    this.#waitingItems = [];
    this.#hasItems = true;
    for (const item of items) if (!this.#isStopped) this.#handler.item(item);
  }

  /** Reports the faults that stand before `next`, or all. */
  #reportBefore(next: Element | undefined): void {
    const faults = this.#faults;
    const end = next === undefined ? Number.POSITIVE_INFINITY : next.source.offset + next.start;
    while (faults[0] !== undefined && offsetOf(faults[0]) < end) this.#handler.fault(faults.shift() as XmlFault);
  }

  #keep(field: Element, container: Element): void {
    const limit = FIELDS_IN_ITEMS * this.#limits.itemSize;
    if (Number.isFinite(limit)) this.#fieldsLength += countCharacters(field.source.bytes, field.start, field.end);
    if (this.#fieldsLength > limit) {
      const message = `What stands outside items is longer than ${limit} characters (${FIELDS_IN_ITEMS} times limits.itemSize)`;
      throw new FeedError("LimitExceeded", message, field.source.locate(field.start));
    }
    container.append(field);
    this.#fields.push(field);
    this.#handler.field(field);
  }

  /** Fields that stand between items would otherwise keep every chunk of a stream in memory, and not only the first. */
  #detachFields(): void {
    if (this.#hasItems && this.#source.offset > 0) this.#fields.forEach(detachElement);
    this.#fields = [];
    this.#hasItems = false;
  }
}

function offsetOf({ source, index }: XmlFault): number {
  return source.offset + index;
}
