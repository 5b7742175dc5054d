interface Link<Value> {
  value: Value;
  next: Link<Value> | undefined;
}

/** First in, first out. Taking the first of a long array or `Set` costs time in line with its length. */
export class Fifo<Value> {
  #first: Link<Value> | undefined;
  #last: Link<Value> | undefined;

  get isEmpty(): boolean {
    return this.#first === undefined;
  }

  push(value: Value): void {
    const link = { value, next: undefined };
    if (this.#first && this.#last) this.#last.next = link;
    else this.#first = link;
    this.#last = link;
  }

  shift(): Value | undefined {
    const first = this.#first;
    this.#first = first?.next;
    return first?.value;
  }
}
