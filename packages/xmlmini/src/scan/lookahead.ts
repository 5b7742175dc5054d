import { findText } from "../bytes/search.ts";

/** Remembers where a delimiter next occurs, so that a document is searched for it once however often it is asked. */
export class Lookahead {
  #needle: string;
  #bytes: Uint8Array;
  #next = -1;

  constructor(bytes: Uint8Array, needle: string) {
    this.#bytes = bytes;
    this.#needle = needle;
  }

  /** The first occurrence from `index` on, or the length. `index` must never go back. */
  from(index: number): number {
    if (this.#next < index) this.#next = findText(this.#bytes, this.#needle, index);
    return this.#next;
  }
}
