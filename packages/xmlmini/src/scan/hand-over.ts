import { FeedError } from "@moonfeed/model";
import { countCharacters } from "../bytes/utf8.ts";
import { detachElement, type Element } from "./element.ts";
import type { Source } from "./source.ts";
import { dropLongTexts, hasManyLongTexts } from "./texts.ts";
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

/** Fields are kept to the end, so together they may be only this many times as long as one item. */
const FIELDS_IN_ITEMS = 4;
/** Items are handed over this many at a time. To scan many and then read many keeps each job's code in the cache. */
const ITEMS_AT_A_TIME = 32;
/** A longer item may have so many elements that no more should be in memory with it. */
const MAX_WAITING_LENGTH = 32 * 1024;

/** Gives items, fields and faults to the handler, in the document's order. */
export class HandOver {
  /** The handler wants no more. */
  isStopped = false;
  readonly #handler: XmlHandler;
  readonly #itemSize: number;
  #fieldsLength = 0;
  /** The fields of the last source, and whether it has had an item too. */
  #fields: Element[] = [];
  #hasItems = false;
  /** Items that have no fault and follow another, and so can wait to be handed over. */
  #waitingItems: Element[] = [];
  #followsItem = false;

  constructor(handler: XmlHandler, itemSize: number) {
    this.#handler = handler;
    this.#itemSize = itemSize;
  }

  /** Takes whole units, and the faults so far. Returns whether there were items and nothing that is kept. */
  take(units: Element[], faults: XmlFault[], state: { isDone: boolean }): boolean {
    const first = units[0];
    if (this.#followsItem && units.length === 1 && faults.length === 0 && first?.term.isItem) {
      const isFull = this.#waitingItems.push(first) === ITEMS_AT_A_TIME || hasManyLongTexts();
      if (isFull || first.end - first.start > MAX_WAITING_LENGTH) {
        this.flush();
        dropLongTexts();
      }
      return true;
    }
    this.flush();
    if (this.isStopped) return false;
    if (faults.length > 1) faults.sort((a, b) => offsetOf(a) - offsetOf(b));
    let isReleased = units.length > 0;
    for (let index = 0; index < units.length && !state.isDone; index++) {
      const unit = units[index] as Element;
      if (faults.length > 0) this.#reportBefore(faults, units[index + 1]);
      this.#followsItem = unit.term.isItem;
      if (unit.term.isItem) {
        this.#hasItems = true;
        this.#handler.item(unit);
      } else if (unit.parent !== null) {
        isReleased = false;
        this.#keep(unit, unit.parent);
      }
    }
    if (units.length === 0) this.#reportBefore(faults, undefined);
    if (isReleased) dropLongTexts();
    return isReleased;
  }

  /** Hands over the items that wait. */
  flush(): void {
    const items = this.#waitingItems;
    if (items.length === 0) return;
    this.#waitingItems = [];
    this.#hasItems = true;
    for (const item of items) if (!this.isStopped) this.#handler.item(item);
  }

  /** Reports the faults that stand before `next`, or all. */
  #reportBefore(faults: XmlFault[], next: Element | undefined): void {
    const end = next === undefined ? Number.POSITIVE_INFINITY : next.source.offset + next.start;
    while (faults[0] !== undefined && offsetOf(faults[0]) < end) this.#handler.fault(faults.shift() as XmlFault);
  }

  #keep(field: Element, container: Element): void {
    const limit = FIELDS_IN_ITEMS * this.#itemSize;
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
  detachFields(source: Source): void {
    if (this.#hasItems && source.offset > 0) this.#fields.forEach(detachElement);
    this.#fields = [];
    this.#hasItems = false;
  }
}

/** Where a fault is in the whole document. */
export function offsetOf({ source, index }: XmlFault): number {
  return source.offset + index;
}
