import { keepSpecimen } from "./specimens.ts";

/** V8 hashes a longer string by its length alone, so a `Map` of many such keys takes quadratic time. */
const MAX_HASHED = 16_383;

/** The start that some long keys share. It stands for the key that ends with it. */
interface Stem {
  text: string;
  next: Map<string, Stem>;
}

/** A `Map` for keys that come from a document, and so may be of any length. */
export class TextMap<Value> {
  readonly #values = new Map<string | Stem, Value>();
  #root: Stem | undefined;

  constructor(entries: Iterable<readonly [string, Value]> = []) {
    for (const [key, value] of entries) this.set(key, value);
    keepSpecimen(new.target, () => new new.target());
  }

  get size(): number {
    return this.#values.size;
  }

  has(key: string): boolean {
    return this.#values.has(this.#hashable(key));
  }

  get(key: string): Value | undefined {
    return this.#values.get(this.#hashable(key));
  }

  set(key: string, value: Value): void {
    this.#values.set(this.#hashable(key), value);
  }

  delete(key: string): boolean {
    return this.#values.delete(this.#hashable(key));
  }

  values(): Iterable<Value> {
    return this.#values.values();
  }

  *[Symbol.iterator](): Iterator<[string, Value]> {
    for (const [key, value] of this.#values) yield [typeof key === "string" ? key : key.text, value];
  }

  /** A long key is looked up a piece at a time. */
  #hashable(key: string): string | Stem {
    if (key.length <= MAX_HASHED) return key;
    this.#root ??= { text: "", next: new Map() };
    let stem = this.#root;
    for (let end = MAX_HASHED; stem.text.length < key.length; end += MAX_HASHED) {
      const piece = key.slice(end - MAX_HASHED, end);
      if (!stem.next.has(piece)) stem.next.set(piece, { text: key.slice(0, end), next: new Map() });
      stem = stem.next.get(piece) as Stem;
    }
    return stem;
  }
}

/** As {@link TextMap}, for a `Set`. */
export class TextSet extends TextMap<true> {
  constructor(keys: Iterable<string> = []) {
    super();
    for (const key of keys) this.add(key);
  }

  /** Returns whether the key is new. */
  add(key: string): boolean {
    const { size } = this;
    this.set(key, true);
    return this.size > size;
  }
}
