// Copies text from the window, a word at a time, while it decodes references and gives line ends one form. It stops at
// whatever is no regular text: the end of the text, or a fault, which the general way then reads and reports.

import { GT, LT, readUsualReference, usualReference } from "../bytes/references.ts";
import { writeCharacter } from "../bytes/utf8.ts";
import { firstMarkedOfTwo, markStops } from "../bytes/words.ts";
import { memory, memoryWords } from "./memory.ts";

// Characters as words, lowest byte first.
const CDATA_END = 0x3e5d5d; // ]]>
const AMPERSANDS = 0x26262626;
const APOSTROPHES = 0x27272727;
const LESS_THANS = 0x3c3c3c3c;
const GREATER_THANS = 0x3e3e3e3e;
const BRACKETS = 0x5d5d5d5d;
// The one bit in which two characters differ, so that one test can stop at both.
const ANGLES_DIFFER = 0x02020202;
const QUOTE_AND_AMPERSAND_DIFFER = 0x04040404;
const APOSTROPHE_AND_AMPERSAND_DIFFER = 0x01010101;

/** Where the last copy ended in the memory. The caller sets the flags, and copying clears them. */
export const copied = {
  end: 0,
  isAscii: true,
  /** Copying has not had to stop on the way: not for a reference, a line end or a character beyond ASCII. */
  isSmooth: true,
};

/** Copies the text at `from` to `to`, and returns where it stopped. That is at a `<` if all was well. */
export function copyText(from: number, to: number): number {
  return copy(from, to, ANGLES_DIFFER, GREATER_THANS, AMPERSANDS);
}

/** As {@link copyText}, inside a CDATA section, up to its `]]>`. */
export function copyCdata(from: number, to: number): number {
  return copy(from, to, 0, BRACKETS, BRACKETS);
}

/** As {@link copyText}, for an attribute's value, up to its quote. Each line end or tab is a space (XML 1.0, 3.3.3). */
export function copyValue(from: number, to: number, quote: number): number {
  return quote === 34
    ? copy(from, to, QUOTE_AND_AMPERSAND_DIFFER, AMPERSANDS, LESS_THANS)
    : copy(from, to, APOSTROPHE_AND_AMPERSAND_DIFFER, APOSTROPHES, LESS_THANS);
}

// Each `| 0` tells V8 that a number fits a register. Without them the loop takes twice as long.
function copy(from: number, to: number, looseBits: number, firstStops: number, otherStops: number): number {
  const loose = looseBits | 0;
  const one = firstStops | 0;
  const other = otherStops | 0;
  let at = from | 0;
  let end = to | 0;
  for (;;) {
    let step = 8;
    while (step === 8) {
      const first = memoryWords.getInt32(at, true);
      const second = memoryWords.getInt32((at + 4) | 0, true);
      memoryWords.setInt32(end, first, true);
      memoryWords.setInt32((end + 4) | 0, second, true);
      const firstMarks = markStops(first, loose, one, other);
      const secondMarks = markStops(second, loose, one, other);
      if ((firstMarks | secondMarks) !== 0) step = firstMarkedOfTwo(firstMarks, secondMarks);
      at = (at + step) | 0;
      end = (end + step) | 0;
    }
    const word = memoryWords.getInt32(at, true);
    const code = word & 255;
    // Escaped HTML is mostly these two.
    if (word === LT || word === GT) {
      memory[end] = word === LT ? 60 : 62;
      at = (at + 4) | 0;
      end = (end + 1) | 0;
    } else if (code === 60 || code === 34 || code === 39) break;
    else if ((code === 10 || code === 9) && other !== LESS_THANS) {
      for (let blank = code; blank === 10 || blank === 9; blank = memory[at] as number) {
        memory[end] = blank;
        at = (at + 1) | 0;
        end = (end + 1) | 0;
      }
    } else {
      const next = copyOther(at, end, from, other === LESS_THANS) | 0;
      if (next === at) break;
      at = next;
      end = copied.end | 0;
    }
    copied.isSmooth = false;
  }
  copied.end = end;
  return at;
}

/** Copies the reference, line end or other character that stands at `at`. Returns the index after it, or `at` to stop. */
function copyOther(at: number, to: number, textStart: number, isValue: boolean): number {
  const code = memory[at] as number;
  copied.end = to + 1;
  if (code === 10 || code === 9 || code === 13) {
    memory[to] = isValue ? 32 : code === 9 ? 9 : 10;
    return code === 13 && memory[at + 1] === 10 ? at + 2 : at + 1;
  }
  if (code >= 0x80) return copyBeyondAscii(at, to);
  if (code === 38) {
    const next = readUsualReference(memoryWords, at);
    if (next === at) return at;
    if (usualReference.code >= 0x80) copied.isAscii = false;
    copied.end = writeCharacter(memory, to, usualReference.code);
    return next;
  }
  // `]]>` ends CDATA, and is a fault in text. Any other `]` or `>` has been copied with its word.
  const first = code === 62 ? at - 2 : at;
  const isMark = first >= textStart && (memoryWords.getInt32(first, true) & 0xffffff) === CDATA_END;
  return isMark || code < 32 ? at : at + 1;
}

function copyBeyondAscii(from: number, to: number): number {
  let at = from | 0;
  let end = to | 0;
  for (let code = memory[at] as number; code >= 0x80; code = memory[++at] as number) {
    // XML forbids U+FFFE and U+FFFF.
    if (code === 0xef && (memoryWords.getUint16(at + 1) | 1) === 0xbfbf) break;
    memory[end++] = code;
  }
  copied.isAscii = false;
  copied.end = end;
  return at;
}
