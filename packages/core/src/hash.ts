/** 16 hex digits from two multiply-and-shift lanes over the UTF-16 code units. Not for secrets, and never to change. */
export function hash(text: string): string {
  let high = 0x811c9dc5 | 0;
  let low = text.length;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    high = Math.imul(high ^ code, 0x9e3779b1);
    high ^= high >>> 15;
    low = Math.imul(low ^ code, 0x85ebca6b);
    low ^= low >>> 13;
  }
  return hex(high) + hex(low);
}

function hex(lane: number): string {
  // `toString(16)` takes five times as long.
  let digits = "";
  for (let shift = 28; shift >= 0; shift -= 4) digits += "0123456789abcdef"[(lane >>> shift) & 15];
  return digits;
}
