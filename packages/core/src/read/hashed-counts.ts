import { hashLanes } from "./hash.ts";

/** A slot is the two halves of a hash, and a count that is 0 while the slot is free. */
const SLOT = 3;

/**
 * A map from strings to counts above zero, which keeps a 64-bit hash in place of each string. A `Map` of a stream's ids
 * would fill the heap, and refuses to grow past 2^24 entries.
 */
export class HashedCounts {
  #slots = new Int32Array(64 * SLOT);
  #size = 0;
  /** Random, so that no document can be made to collide. */
  #highSeed = (Math.random() * 2 ** 32) | 0;
  #lowSeed = (Math.random() * 2 ** 32) | 0;
  #key: string | null = null;
  #high = 0;
  #low = 0;

  get(key: string): number | undefined {
    this.#hash(key);
    return this.#slots[this.#find(this.#high, this.#low) + 2] || undefined;
  }

  set(key: string, count: number): void {
    if (this.get(key) === undefined && ++this.#size * SLOT > this.#slots.length * 0.75) this.#grow();
    this.#put(this.#high, this.#low, count);
  }

  #hash(key: string): void {
    if (key === this.#key) return;
    this.#key = key;
    [this.#high, this.#low] = hashLanes(key, this.#highSeed, this.#lowSeed);
  }

  /** The slot that holds this hash, or else the free one for it. */
  #find(high: number, low: number): number {
    const slots = this.#slots;
    let at = (low & (slots.length / SLOT - 1)) * SLOT;
    while (slots[at + 2] !== 0 && (slots[at] !== high || slots[at + 1] !== low)) at = (at + SLOT) % slots.length;
    return at;
  }

  #put(high: number, low: number, count: number): void {
    const at = this.#find(high, low);
    this.#slots[at] = high;
    this.#slots[at + 1] = low;
    this.#slots[at + 2] = count;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 2);
    for (let at = 0; at < old.length; at += SLOT) {
      if (old[at + 2] !== 0) this.#put(old[at] as number, old[at + 1] as number, old[at + 2] as number);
    }
  }
}
