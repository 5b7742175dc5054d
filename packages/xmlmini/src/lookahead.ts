/** Remembers where a delimiter next occurs, so that a text is searched for it once however often it is asked. */
export class Lookahead {
  #needle: string;
  #text: string;
  #next = -1;

  constructor(text: string, needle: string) {
    this.#text = text;
    this.#needle = needle;
  }

  /** The first occurrence from `index` on, or the text's length. `index` must never go back. */
  from(index: number): number {
    if (this.#next < index) {
      const found = this.#text.indexOf(this.#needle, index);
      this.#next = found < 0 ? this.#text.length : found;
    }
    return this.#next;
  }
}
