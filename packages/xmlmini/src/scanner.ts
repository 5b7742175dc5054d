import { FeedError } from "@moonfeed/model";
import { MAX_FAULTS } from "./characters.ts";
import { detachElement, type Element } from "./element.ts";
import { excerpt } from "./excerpt.ts";
import { MarkupScanner, type ScanState } from "./markup-scanner.ts";
import { Names } from "./names.ts";
import { type Fault, MARKUP_IN_ENTITY, References } from "./references.ts";
import { locate, type Position, Source } from "./source.ts";
import { INCOMPLETE } from "./start-tag.ts";
import { append, TreeBuilder } from "./tree.ts";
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

/**
 * A tolerant, incremental XML scanner.
 *
 * It works in units: the children of containers. A unit that a chunk cuts is scanned again from its start when more
 * has arrived, so every repair sees the same text wherever the cuts are, and a unit's offsets point into one string.
 */
export class XmlScanner {
  /** Kept only so that an idle scanner holds an object of each class that it uses. */
  lastStretch: object | null = null;
  #handler: XmlHandler;
  #limits: XmlLimits;
  #state: ScanState;
  #source: Source;
  /** The index in `#source` up to which everything has been handed over. */
  #settled = 0;
  #faults: XmlFault[] = [];
  /** Faults in the tag that ended the last unit by repair. That tag starts the next unit, and may be scanned again. */
  #earlyFaults: XmlFault[] = [];
  #chunks: string[] = [];
  #pendingLength = 0;
  #rescanAtLength = 0;
  #awaitedEndTag = "";
  #lastCharacters = "";
  #hopefulScans = 0;
  #fieldsLength = 0;
  /** The fields of `#source`, and whether it has had an item too. */
  #fields: Element[] = [];
  #hasItems = false;

  constructor(handler: XmlHandler, limits: XmlLimits) {
    const names = new Names(limits.elements);
    const fault: Fault = (message, index, source = this.#source) => {
      const { current, textHolder } = this.#state.tree;
      if (this.#faults.length >= MAX_FAULTS || (message === MARKUP_IN_ENTITY && textHolder !== null)) return;
      const found = { message, source, index, element: current };
      const isRepeat = (early: XmlFault) => early.message === message && offsetOf(early) === offsetOf(found);
      if (!this.#earlyFaults.some(isRepeat)) this.#faults.push(found);
    };
    this.#handler = handler;
    this.#limits = limits;
    this.#source = new Source({ names, references: new References(limits.entityExpansion), onQuery: null });
    this.#state = {
      tree: new TreeBuilder(limits, names, fault),
      fault,
      vocabularyFor: (name) => handler.vocabularyFor(name),
      root: null,
      junk: null,
      hasDoctype: false,
      instructions: [],
      dropsPadding: false,
      isDone: false,
      tags: 0,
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

  /** Scans the next piece of the document. */
  write(chunk: string): void {
    if (this.#state.isDone || chunk === "") return;
    this.#chunks.push(chunk);
    this.#pendingLength += chunk.length;
    if (this.#pendingLength >= this.#rescanAtLength || this.#mayEndUnit(chunk)) this.#scan(false);
  }

  /** Scans `chunk` as the last piece, and closes what is still open. */
  end(chunk = ""): void {
    this.#chunks.push(chunk);
    if (!this.#state.isDone) this.#scan(true);
  }

  /** Makes the scanner ignore the rest of the document. */
  stop(): void {
    this.#state.isDone = true;
  }

  /** Where the text that has been written ends. */
  position(): Position {
    const source = this.#source.continuedFrom(this.#settled, this.#chunks);
    return source.locate(source.text.length);
  }

  #mayEndUnit(chunk: string): boolean {
    const endTag = this.#awaitedEndTag;
    const seam = this.#lastCharacters + chunk.slice(0, endTag.length);
    this.#lastCharacters = (chunk.length < endTag.length ? seam : chunk).slice(-endTag.length + 1);
    return (seam.includes(endTag) || chunk.includes(endTag)) && this.#hopefulScans++ < MAX_HOPEFUL_SCANS;
  }

  #scan(isFinal: boolean): void {
    const state = this.#state;
    const source = this.#source.continuedFrom(this.#settled, this.#chunks);
    const { references } = source.document;
    const scanner = new MarkupScanner(source, isFinal, state);
    this.lastStretch = scanner;
    this.#source = source;
    this.#settled = 0;
    this.#chunks = [];
    while (!state.isDone) {
      const { root, junk } = state;
      const { expanded } = references;
      const { size } = state.tree;
      const faultCount = this.#faults.length;
      const reached = scanner.scanUnit(this.#settled);
      const end = reached === INCOMPLETE ? source.text.length : reached;
      if (end - this.#settled > this.#limits.itemSize) {
        const message = `An item is longer than ${this.#limits.itemSize} characters (limits.itemSize)`;
        throw new FeedError("LimitExceeded", message, source.locate(this.#settled));
      }
      if (reached === INCOMPLETE && !isFinal) {
        this.#awaitMore();
        Object.assign(state, { root, junk, isDone: false });
        references.expanded = expanded;
        state.tree.size = size;
        this.#detachFields();
        this.#faults.length = faultCount;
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
      if (isFinal && end === source.text.length && state.tree.current === null) return;
    }
  }

  /** Drops the unfinished unit. It must double before it is scanned again, which keeps the total work linear. */
  #awaitMore(): void {
    const { tree } = this.#state;
    const { text } = this.#source;
    let unit = tree.current === tree.container ? null : tree.current;
    while (unit !== null && unit.parent !== tree.container) unit = unit.parent;
    tree.dropUnit();
    const length = text.length - this.#settled;
    this.#pendingLength = length;
    this.#rescanAtLength = length < SHORT_UNIT ? 0 : Math.min(length * 2 + 16_384, this.#limits.itemSize + 1);
    this.#awaitedEndTag = unit === null ? "><" : `</${unit.name.written}>`.slice(-64);
    this.#lastCharacters = text.slice(-this.#awaitedEndTag.length + 1);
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
    if (faults.length > 1) faults.sort((a, b) => offsetOf(a) - offsetOf(b));
    let isReleased = units.length > 0;
    for (let index = 0; index < units.length && !state.isDone; index++) {
      const unit = units[index] as Element;
      if (faults.length > 0) this.#reportBefore(units[index + 1]);
      if (unit.term.isItem) {
        this.#hasItems = true;
        this.#handler.item(unit);
      } else if (unit.parent !== null) {
        isReleased = false;
        this.#keep(unit, unit.parent);
      }
    }
    if (units.length === 0) this.#reportBefore(undefined);
    return isReleased;
  }

  /** Reports the faults that stand before `next`, or all. */
  #reportBefore(next: Element | undefined): void {
    const faults = this.#faults;
    const end = next === undefined ? Number.POSITIVE_INFINITY : next.source.offset + next.start;
    while (faults[0] !== undefined && offsetOf(faults[0]) < end) this.#handler.fault(faults.shift() as XmlFault);
  }

  #keep(field: Element, container: Element): void {
    const limit = FIELDS_IN_ITEMS * this.#limits.itemSize;
    this.#fieldsLength += field.end - field.start;
    if (this.#fieldsLength > limit) {
      const message = `What stands outside items is longer than ${limit} characters (${FIELDS_IN_ITEMS} times limits.itemSize)`;
      throw new FeedError("LimitExceeded", message, field.source.locate(field.start));
    }
    append(container, field);
    this.#fields.push(field);
    this.#handler.field(field);
  }

  /** Fields that stand between items would otherwise keep every chunk of a stream in memory. */
  #detachFields(): void {
    const source = this.#source;
    let position = source.locate(0);
    let located = 0;
    for (const field of this.#hasItems ? this.#fields : []) {
      position = locate(source.text.slice(located), field.start - located, position);
      located = field.start;
      detachElement(field, position);
    }
    this.#fields = [];
    this.#hasItems = false;
  }
}

function offsetOf({ source, index }: XmlFault): number {
  return source.offset + index;
}
