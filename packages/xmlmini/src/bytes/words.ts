// A word is four bytes, read as one little-endian number. A test on a word gives marks: the top bit of each byte that it
// holds for. To subtract n from a byte below n borrows, which sets that bit. A borrow may mark later bytes too, so only
// the first mark can be trusted.

const TOP_BITS = 0x80808080 | 0;
const ONES = 0x01010101;
const HTTP = 0x70747468; // http
const SLASHES = 0x2f2f3a; // ://
const S_SLASHES = 0x2f2f3a73; // s://

/**
 * Marks the controls, DEL, the bytes that are not ASCII, and those of `one` and `other`. The bits of `loose` are set before a
 * byte is compared with `one`, so that one test finds two characters which differ only in those.
 */
export function markStops(word: number, loose: number, one: number, other: number): number {
  return ((word + ONES) | (word - 0x20202020) | (((word | loose) ^ one) - ONES) | ((word ^ other) - ONES)) & TOP_BITS;
}

/** Marks the controls, DEL, `<`, `&`, and the last bytes of U+2028 and U+2029, which other characters have too. */
export function markMarkup(word: number): number {
  const ascii = (word + ONES) | (word - 0x20202020) | ((word ^ 0x3c3c3c3c) - ONES) | ((word ^ 0x26262626) - ONES);
  return ((ascii & ~word) | ((((word | ONES) ^ 0xa9a9a9a9) - ONES) & word)) & TOP_BITS;
}

/** Marks what no ASCII name holds: the bytes below `-`, then `/`, those from `<` to `?`, and all that are not ASCII. */
export function markNameEnd(word: number): number {
  return (
    (word | (word - 0x2d2d2d2d) | ((word ^ 0x2f2f2f2f) - ONES) | (((word | 0x03030303) ^ 0x3f3f3f3f) - ONES)) & TOP_BITS
  );
}

/** Marks the bytes up to CR, and those that are not ASCII: all that does not simply add one to a column. */
export function markLineEnd(word: number): number {
  return (word | (word - 0x0e0e0e0e)) & TOP_BITS;
}

/** How many bytes stand before the first marked one. There must be one. */
export function firstMarked(marks: number): number {
  return (31 - Math.clz32(marks & ((0 - marks) | 0))) >> 3;
}

/** As {@link firstMarked}, over two words in a row. It has no branch, since which word it is cannot be predicted. */
export function firstMarkedOfTwo(first: number, second: number): number {
  const isSecond = Math.clz32(first) >> 5;
  return (firstMarked(first | (second & ((0 - isSecond) | 0))) + (isSecond << 2)) | 0;
}

/** A word with only its first bytes, from none to three. */
export function firstBytes(word: number, count: number): number {
  return word & ~(-1 << (count << 3));
}

/** The index after `http://` or `https://`, if one of them stands at `at`; else -1. */
export function afterWebScheme(view: DataView, at: number): number {
  if (view.getInt32(at, true) !== HTTP) return -1;
  const rest = view.getInt32(at + 4, true);
  return rest === S_SLASHES ? at + 8 : firstBytes(rest, 3) === SLASHES ? at + 7 : -1;
}
