import { Failure } from "./failure.ts";

/**
 * The bytes of heap that each kind of work takes for a byte, an item and an element of its input. They are the peaks
 * that were measured on long articles that are not ASCII, on tiny items and on unknown elements.
 */
const COSTS = {
  read: { byte: 10, item: 400, element: 50 },
  edit: { byte: 4, item: 1200, element: 50 },
  rewrite: { byte: 15, item: 2000, element: 300 },
};
/** Of the cost of a byte, this much is for the decoded text, which is held however few items are read. */
const TEXT_COST = 2;
const MIB = 2 ** 20;
/** Any heap holds a smaller input, and loading `node:v8` to ask would slow every command. */
const SMALL_BYTES = MIB / 4;
/** The part of the heap's limit that is for new objects, at most. It cannot hold a feed. */
const YOUNG_BYTES = 200 * MIB;
/** The readers take these names in any case, and with any prefix. */
const ITEM_TAG = /<(?:[^\s<>:]+:)?(?:item|entry)/iy;

interface Counts {
  items: number;
  elements: number;
}

/** What a command does with a whole feed. */
export type Work = keyof typeof COSTS;

/** The heap that a command's inputs take together. Node aborts when it runs out, so this is judged beforehand. */
export class MemoryBudget {
  #work: Work;
  #needed = 0;
  #inputBytes = 0;

  constructor(work: Work) {
    this.#work = work;
  }

  /** Counts an input in, and says whether all fit so far. */
  async admits(bytes: Uint8Array, maxItems = Infinity): Promise<boolean> {
    const { byte, item, element } = COSTS[this.#work];
    this.#inputBytes += bytes.length;
    if (this.#inputBytes < SMALL_BYTES) return true;
    const json = isJson(bytes);
    const { items, elements } = (json ? countJson : countXml)(markupOf(bytes));
    const ofText = bytes.length * TEXT_COST;
    // JSON is parsed whole, however few items are read.
    const held = json ? 2 * ofText + elements * COSTS.read.element : ofText;
    const ofModel = bytes.length * byte + items * item + elements * element - held;
    this.#needed += held + ofModel * (items > maxItems ? maxItems / items : 1);
    const limit = (await import("node:v8")).getHeapStatistics().heap_size_limit;
    return this.#needed <= Math.max(limit - YOUNG_BYTES, limit / 4);
  }

  /** As {@link admits}, but throws `LimitExceeded` if they do not fit. */
  async require(input: Uint8Array, maxItems?: number): Promise<void> {
    if (await this.admits(input, maxItems)) return;
    const setting = `NODE_OPTIONS=--max-old-space-size=${Math.ceil((this.#needed + YOUNG_BYTES) / MIB)}`;
    throw new Failure("LimitExceeded", `The feed may not fit in Node's memory. To allow more, set ${setting}`);
  }
}

/** Whether a document is JSON, which cannot be streamed. */
export function isJson(bytes: Uint8Array): boolean {
  return /^[^<]*\{/.test(String.fromCharCode(...bytes.subarray(0, 1024)));
}

/** A document's markup as a string, which Node keeps outside the heap. Only its ASCII is right. */
function markupOf(input: Uint8Array): string {
  const bytes = Buffer.from(input.buffer, input.byteOffset, input.length);
  const zero = bytes.subarray(0, 4).indexOf(0);
  // Without its first byte, ASCII in big-endian UTF-16 is little-endian.
  return zero < 0 ? bytes.toString("latin1") : bytes.toString("utf16le", zero % 2 === 0 ? 1 : 0);
}

/** An item need have no key at all, so it is known by its depth: in a list, in the feed. */
function countJson(text: string): Counts {
  let [items, elements, depth, isInString] = [0, 0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === "\\") at++;
    else if (character === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (character === "]" || character === "}") depth--;
    else if (character === "[") depth++;
    else if (character === "{") {
      elements++;
      if (++depth === 3) items++;
    }
  }
  return { items, elements };
}

/** Counts start tags, but for those in CDATA. */
function countXml(text: string): Counts {
  const lastCdataEnd = text.lastIndexOf("]]>");
  let [items, elements] = [0, 0];
  for (let at = text.indexOf("<"); at >= 0; at = text.indexOf("<", at + 1)) {
    if (text[at + 1] === "/") continue;
    if (at < lastCdataEnd && text.startsWith("<![CDATA[", at)) at = text.indexOf("]]>", at);
    else {
      elements++;
      ITEM_TAG.lastIndex = at;
      if (ITEM_TAG.test(text)) items++;
    }
  }
  return { items, elements };
}
