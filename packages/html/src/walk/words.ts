// Tests on four bytes at once, read as one little-endian number. Each gives marks: the top bit of every byte that it
// holds for. To subtract n from a byte below n borrows, which sets that bit. A borrow may mark later bytes too, so only
// the first mark can be trusted.

const TOP_BITS = 0x80808080 | 0;
const ONES = 0x01010101;
const LESS_THANS = 0x3c3c3c3c;

/** Marks `<` and zero. */
export function markTextEnd(word: number): number {
  return ((word - ONES) | ((word ^ LESS_THANS) - ONES)) & ~word & TOP_BITS;
}

/** Marks `<`, zero, both quotes, `#` and `&`. The last four differ only in two bits. */
export function markValueEnd(word: number): number {
  return (
    ((word - ONES) | ((word ^ LESS_THANS) - ONES) | (((word | 0x05050505) ^ 0x27272727) - ONES)) & ~word & TOP_BITS
  );
}

/** Marks `<`, `&`, the controls, and a space that another follows. `next` is the word that starts one byte later. */
export function markWordsEnd(word: number, next: number): number {
  const spaces = (word ^ 0x20202020) | (next ^ 0x20202020);
  const stops = (word - 0x20202020) | ((word ^ LESS_THANS) - ONES) | ((word ^ 0x26262626) - ONES);
  return ((stops & ~word) | ((spaces - ONES) & ~spaces)) & TOP_BITS;
}

// `xmlmini` has these two as well. V8 loads and checks an exported function at every call, which costs `parse` 3%.

/** How many bytes stand before the first marked one. There must be one. */
export function bytesBefore(marks: number): number {
  return (31 - Math.clz32(marks & ((0 - marks) | 0))) >> 3;
}

/** As {@link bytesBefore}, over two words in a row. */
export function bytesBeforeOfTwo(first: number, second: number): number {
  const isSecond = Math.clz32(first) >> 5;
  return (bytesBefore(first | (second & ((0 - isSecond) | 0))) + (isSecond << 2)) | 0;
}
