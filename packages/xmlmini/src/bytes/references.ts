/** XML 1.0, section 2.2. */
export function isXmlCharacter(code: number): boolean {
  if (code < 32) return code === 9 || code === 10 || code === 13;
  return code < 0xd800 || (code >= 0xe000 && code <= 0x10ffff && code !== 0xfffe && code !== 0xffff);
}

/** The last reference that {@link readUsualReference} has read. */
export const usualReference = { code: 0 };

// Four characters as a word, the first in its lowest byte.
export const LT = 0x3b746c26; // &lt;
export const GT = 0x3b746726; // &gt;
const AMP = 0x3b706d61; // amp;
const QUOT = 0x746f7571; // quot
const APOS = 0x736f7061; // apos

/**
 * Reads the reference at `at` if XML and HTML agree on it: one of XML's five entities, or the number of a character.
 * Returns the index after it, or `at` for anything else. A zero and seven more bytes must follow the text.
 */
export function readUsualReference(view: DataView, at: number): number {
  const start = view.getInt32(at, true);
  if (start === LT || start === GT) return found(start === LT ? 60 : 62, at + 4);
  const name = view.getInt32(at + 1, true);
  if (name === AMP) return found(38, at + 5);
  if (name === QUOT || name === APOS) return view.getUint8(at + 5) === 59 ? found(name === QUOT ? 34 : 39, at + 6) : at;
  if ((name & 255) !== 35) return at;
  const base = view.getUint8(at + 2) === 120 ? 16 : 10;
  let end = at + (base === 16 ? 3 : 2);
  let code = 0;
  for (; code <= 0x10ffff; end++) {
    const byte = view.getUint8(end);
    const digit = byte >= 48 && byte <= 57 ? byte - 48 : (byte | 32) >= 97 ? (byte | 32) - 87 : base;
    if (digit >= base) break;
    code = code * base + digit;
  }
  // To HTML, 128 to 159 are characters of windows-1252.
  return view.getUint8(end) === 59 && isXmlCharacter(code) && code >> 5 !== 4 ? found(code, end + 1) : at;
}

function found(code: number, end: number): number {
  usualReference.code = code;
  return end;
}
