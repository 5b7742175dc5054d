import { FeedError } from "@moonfeed/model";
import { countCharacters } from "../bytes/utf8.ts";
import { keepSpecimen } from "../specimens.ts";
import { excerpt } from "../text/excerpt.ts";
import { Pieces } from "../text/pieces.ts";
import { MAX_FAULTS } from "./characters.ts";
import type { Element } from "./element.ts";
import { HandOver, offsetOf, type XmlFault, type XmlHandler } from "./hand-over.ts";
import { MarkupScanner } from "./markup-scanner.ts";
import { Names, takeNames } from "./names.ts";
import { NO_BYTES, PendingChunks } from "./pending.ts";
import type { Position } from "./position.ts";
import { type Fault, MARKUP_IN_ENTITY, References } from "./references.ts";
import { Source } from "./source.ts";
import { INCOMPLETE } from "./start-tag.ts";
import type { ScanState } from "./state.ts";
import { dropLongTexts } from "./texts.ts";
import { TreeBuilder } from "./tree.ts";

/** Past any of these the scanner throws `LimitExceeded`. */
export interface XmlLimits {
  depth: number;
  entityExpansion: number;
  /** Elements and attributes in memory at once, and different names. */
  elements: number;
  /** The length of one item, or of any other child of a container. */
  itemSize: number;
}

/**
 * A tolerant, incremental XML scanner. It takes strings, or bytes that are well-formed UTF-8.
 *
 * It works in units: the children of containers. A unit that a chunk cuts is scanned again from its start when more
 * has arrived, so every repair sees the same text wherever the cuts are, and a unit's offsets point into one array.
 */
export class XmlScanner {
  #handOver: HandOver;
  #limits: XmlLimits;
  #state: ScanState;
  #source: Source;
  /** The index in `#source` up to which everything has been handed over. */
  #settled = 0;
  #faults: XmlFault[] = [];
  /** Faults in the tag that ended the last unit by repair. That tag starts the next unit, and may be scanned again. */
  #earlyFaults: XmlFault[] = [];
  #pending = new PendingChunks();

  constructor(handler: XmlHandler, limits: XmlLimits) {
    const fault: Fault = (message, index, source = this.#source) => {
      const { current, textHolder } = this.#state.tree;
      if (this.#faults.length >= MAX_FAULTS || (message === MARKUP_IN_ENTITY && textHolder !== null)) return;
      const found = { message, source, index, element: current };
      const isRepeat = (early: XmlFault) => early.message === message && offsetOf(early) === offsetOf(found);
      if (!this.#earlyFaults.some(isRepeat)) this.#faults.push(found);
    };
    this.#handOver = new HandOver(handler, limits.itemSize);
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
    if (!this.#state.isDone && this.#pending.add(chunk, false)) this.#scan(false);
  }

  /** Scans `chunk` as the last piece, and closes what is still open. Elements go on to refer to its bytes. */
  end(chunk: string | Uint8Array = NO_BYTES): void {
    if (!this.#state.isDone && this.#pending.add(chunk, true)) this.#scan(true);
  }

  /** Makes the scanner ignore the rest of the document. */
  stop(): void {
    this.#state.isDone = this.#handOver.isStopped = true;
  }

  /** Where the text that has been written ends. */
  position(): Position {
    const source = this.#continued(true);
    return source.locate(source.bytes.length);
  }

  /** All that has not been handed over. */
  #continued(mayShare: boolean): Source {
    const source = this.#source;
    const bytes = this.#pending.after(source.bytes.subarray(this.#settled), mayShare);
    return new Source(source.references, bytes, source.offset + this.#settled, source.locate(this.#settled));
  }

  #scan(isFinal: boolean): void {
    this.#source = this.#continued(isFinal);
    this.#settled = 0;
    this.#pending.clear();
    dropLongTexts();
    try {
      this.#scanUnits(this.#source, isFinal);
    } catch (error) {
      // The items before a refusal count, and the handler may want no more than those.
      this.#handOver.flush();
      if (!this.#handOver.isStopped) throw error;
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
        this.#handOver.flush();
        this.#handOver.detachFields(source);
        return;
      }
      scanner.characters.reportControls(end);
      if (reached === INCOMPLETE) this.#closeCutOff(end);
      this.#settled = end;
      this.#pending.settle();
      if (this.#faults.length + this.#earlyFaults.length > 0) {
        this.#earlyFaults = this.#faults.filter((fault) => offsetOf(fault) >= source.offset + end);
      }
      // Faults before the root wait for it: a document that is no feed should be called that, not malformed.
      if (state.root !== null && this.#handOver.take(state.tree.takeFinished(), this.#faults, state))
        state.tree.size = size;
      if (isFinal && end === bytes.length && state.tree.current === null) state.isDone = true;
    }
    this.#handOver.flush();
  }

  /** An object of each class that scanning uses. */
  static #specimens(): object[] {
    const vocabulary = { prefixByNamespace: new Map(), usualPrefixes: new Map(), roles: new Map() };
    const handler = { vocabularyFor: () => vocabulary, item() {}, field() {}, fault() {} };
    const scanner = new XmlScanner(handler, { depth: 9, entityExpansion: 9, elements: 9, itemSize: 99 });
    scanner.end('<a b=""><c/></a>');
    return [scanner, new MarkupScanner(scanner.#source, true, scanner.#state), new Pieces()];
  }

  /** Drops the unfinished unit, to scan it again when more has arrived. */
  #awaitMore(): void {
    const { tree } = this.#state;
    const { bytes } = this.#source;
    let unit = tree.current === tree.container ? null : tree.current;
    while (unit !== null && unit.parent !== tree.container) unit = unit.parent;
    tree.dropUnit();
    this.#pending.awaitEnd(bytes.subarray(this.#settled), unit?.name.written, this.#limits.itemSize);
  }

  #closeCutOff(end: number): void {
    const { tree, fault } = this.#state;
    const inside = tree.current === null ? "a tag" : `<${excerpt(tree.current.name.written)}>`;
    // The cut is what matters most about this unit, so it must find room.
    this.#faults.length = Math.min(this.#faults.length, MAX_FAULTS - 1);
    fault(`The document ends inside ${inside}: it may have been cut off`, end);
    tree.closeInside(null, end, true);
  }
}
