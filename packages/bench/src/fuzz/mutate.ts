/** A seeded source of choices, so that a run can be repeated. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return Math.floor((((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32) * limit);
  }

  pick<Value>(values: readonly Value[]): Value {
    return values[this.below(values.length)] as Value;
  }
}

/** Makes a few edits: adds one of `pieces`, removes, repeats or cuts, or takes in a part of another seed. */
export function mutate(seed: string, seeds: readonly string[], pieces: readonly string[], random: Random): string {
  let text = seed;
  for (let edits = 1 + random.below(random.pick([1, 2, 4, 12])); edits > 0; edits--) {
    const [start, end] = span(text, random);
    const [before, chosen, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
    const other = random.pick(seeds);
    const kind = random.below(20);
    if (kind < 8) text = before + random.pick(pieces) + chosen + after;
    else if (kind < 10) text = before + random.pick(pieces) + after;
    else if (kind < 13) text = before + after;
    else if (kind < 17) text = before + other.slice(...span(other, random)) + chosen + after;
    else if (kind < 18) text = before + chosen.repeat(2 + random.below(chosen.length < 80 ? 50 : 2)) + after;
    else if (kind < 19) text = before + String.fromCharCode(random.below(256)) + text.slice(start + 1);
    else if (random.below(3) === 0) text = before;
  }
  return text;
}

/** A few characters, a tag or a whole element. The last keeps many mutants well-formed. */
function span(text: string, random: Random): [number, number] {
  const at = random.below(text.length + 1);
  const pattern = random.pick([/.{0,1}/gs, /.{0,9}/gs, /<[^<>]*>/g, /<([\w:]+)[^<>]*>.*?<\/\1>/gs]);
  pattern.lastIndex = at;
  const match = pattern.exec(text);
  return match === null ? [at, at] : [match.index, pattern.lastIndex];
}
