// The ASCII names that have been met lately, in any document, by their bytes. A name is found here without being made
// into a string. It is only a cache of fixed size, so no document can make it grow.

import { decodeUtf8 } from "../bytes/utf8.ts";
import { firstBytes, firstMarked, markNameEnd } from "../bytes/words.ts";
import { intern } from "../text/intern.ts";
import { memoryPart, memoryWords } from "./memory.ts";
import { isName } from "./qualified-name.ts";

const SLOT_BITS = 11;
export const SLOTS = 1 << SLOT_BITS;
/** A name may be in any of this many slots. */
const WAYS = 4;
/** A slot holds 31 bytes, and a zero after them. */
const WORDS = 8;

const slotWords = /* @__PURE__ */ new Int32Array(SLOTS * WORDS);
/** The length of each slot's name. */
export const slotLengths = /* @__PURE__ */ new Uint8Array(SLOTS);
/** Each slot's name. */
export const slotNames = /* @__PURE__ */ new Array<string>(SLOTS).fill("");
/** Counts the names that have lost their slot to another, so that each way has its turn. */
const evictions = { count: 0 };

/** The slot of the name at `start` in the window, or -1 if what stands there is no short ASCII name. */
export function slotAt(start: number): number {
  let hash = 0;
  let at = start | 0;
  let word = memoryWords.getInt32(at, true);
  let marks = markNameEnd(word);
  while (marks === 0) {
    hash = Math.imul(hash ^ word, 0x9e3779b1) ^ (hash >>> 13);
    at = (at + 4) | 0;
    word = memoryWords.getInt32(at, true);
    marks = markNameEnd(word);
  }
  const rest = firstMarked(marks);
  const last = firstBytes(word, rest);
  const length = at + rest - start;
  // A zero may be the end of the window, which has cut the name.
  if (length === 0 || length >= 4 * WORDS || ((word >> (rest << 3)) & 255) === 0) return -1;
  const first = Math.imul(hash ^ last, 0x9e3779b1) >>> (32 - SLOT_BITS);
  for (let way = 0; way < WAYS; way++) {
    const slot = first ^ way;
    let index = slot * WORDS;
    let same = start | 0;
    for (; same < at && slotWords[index] === memoryWords.getInt32(same, true); same += 4) index++;
    if (same === at && slotWords[index] === last) return slot;
  }
  return addName(start, length, first);
}

function addName(start: number, length: number, first: number): number {
  const written = decodeUtf8(memoryPart(start, start + length));
  if (!isName(written)) return -1;
  let way = 0;
  while (way < WAYS && slotLengths[first ^ way] !== 0) way++;
  const slot = first ^ (way < WAYS ? way : ++evictions.count % WAYS);
  for (let at = 0; at <= length; at += 4) {
    const word = memoryWords.getInt32(start + at, true);
    slotWords[slot * WORDS + at / 4] = length - at < 4 ? firstBytes(word, length - at) : word;
  }
  slotLengths[slot] = length;
  slotNames[slot] = intern(written);
  return slot;
}
