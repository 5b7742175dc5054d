// The known names as a trie, so that a name is looked up as it is scanned, with no string made or hashed.

const LETTERS = "abcdefghijklmnopqrstuvwxyz123456-:";
/** There are fewer than 64 letters, and fewer than 1,024 starts of known names. */
const WIDTH_BITS = 6;

/** For each byte, its place among the letters of known names, in either case. It is 0 for any other. */
export const letters = /* @__PURE__ */ new Uint8Array(256);
const steps = /* @__PURE__ */ new Uint16Array(1024 << WIDTH_BITS);
const states = { count: 3 };

/** Where the names of elements start, and those of attributes. State 0 is that of a name that no known one starts with. */
export const ELEMENT_START = 1;
export const ATTRIBUTE_START = 2;

/** The state after one more letter. */
export function step(state: number, letter: number): number {
  return steps[(state << WIDTH_BITS) | letter] as number;
}

/** Adds these things by their names, and gives them by the state at which each name ends. */
export function addNames<Named extends { name: string }>(start: number, all: Iterable<Named>): (Named | undefined)[] {
  for (const letter of LETTERS + LETTERS.toUpperCase()) {
    letters[letter.charCodeAt(0)] = LETTERS.indexOf(letter.toLowerCase()) + 1;
  }
  const byState = new Array<Named | undefined>(1024).fill(undefined);
  for (const named of all) {
    let state = start;
    for (let index = 0; index < named.name.length; index++) {
      const slot = (state << WIDTH_BITS) | (letters[named.name.charCodeAt(index)] as number);
      steps[slot] ||= states.count++;
      state = steps[slot] as number;
    }
    byState[state] = named;
  }
  return byState;
}
