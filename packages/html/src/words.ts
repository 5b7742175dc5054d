/** Characters from `-` to `z`, which covers every name that is known. */
const FIRST = 45;
const WIDTH = 78;

/** Where every name starts. State 0 is that of a name that no known one starts with. */
export const START = 1;

/** Known names as a trie, so that a name is looked up as it is scanned, with no string made or hashed. */
export class Words<Meaning> {
  readonly steps: Uint16Array;
  /** By state. */
  readonly meanings: (Meaning | undefined)[] = [undefined, undefined];

  constructor(words: Map<string, Meaning>) {
    this.steps = new Uint16Array(([...words.keys()].join("").length + 2) * WIDTH);
    for (const [word, meaning] of words) {
      let state = START;
      for (const character of word) {
        const slot = state * WIDTH + character.charCodeAt(0) - FIRST;
        this.steps[slot] ||= this.meanings.push(undefined) - 1;
        state = this.steps[slot] as number;
      }
      this.meanings[state] = meaning;
    }
  }
}

/** The state after one more lower-case character. */
export function step(steps: Uint16Array, state: number, code: number): number {
  return code >= FIRST && code < FIRST + WIDTH ? (steps[state * WIDTH + code - FIRST] as number) : 0;
}
