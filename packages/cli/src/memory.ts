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
  async admits(input: Uint8Array, maxItems = Infinity): Promise<boolean> {
    const bytes = Buffer.from(input.buffer, input.byteOffset, input.length);
    const { byte, item, element } = COSTS[this.#work];
    this.#inputBytes += bytes.length;
    if (this.#inputBytes < SMALL_BYTES) return true;
    const { items, elements } = isJson(bytes) ? countJson(bytes) : countXml(bytes);
    const ofModel = bytes.length * (byte - TEXT_COST) + items * item + elements * element;
    this.#needed += bytes.length * TEXT_COST + ofModel * (items > maxItems ? maxItems / items : 1);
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

function countJson(bytes: Buffer): { items: number; elements: number } {
  const count = (text: string) => {
    const wanted = Buffer.from(text);
    let found = 0;
    for (let at = bytes.indexOf(wanted); at >= 0; at = bytes.indexOf(wanted, at + 1)) found++;
    return found;
  };
  return { items: count('"id"'), elements: count("{") };
}

/** Counts start tags, but for those in CDATA. */
function countXml(bytes: Buffer): { items: number; elements: number } {
  const [open, slash] = [0x3c, 0x2f];
  const isAt = (at: number, text: string) => {
    for (let index = 0; index < text.length; index++) if (bytes[at + index] !== text.charCodeAt(index)) return false;
    return true;
  };
  let [items, elements] = [0, 0];
  for (let at = bytes.indexOf(open); at >= 0; at = bytes.indexOf(open, at + 1)) {
    if (bytes[at + 1] === slash) continue;
    if (isAt(at, "<![CDATA[")) {
      at = bytes.indexOf("]]>", at);
      if (at < 0) break;
    } else {
      elements++;
      if (isAt(at, "<item") || isAt(at, "<entry")) items++;
    }
  }
  return { items, elements };
}
