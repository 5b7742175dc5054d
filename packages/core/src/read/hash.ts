/** Looking it up on each text is five times slower, once texts of many origins have come by. */
const { charCodeAt } = String.prototype;

/** 16 hex digits from two multiply-and-shift lanes over the UTF-16 code units. Not for secrets, and never to change. */
export function hash(text: string): string {
  const [high, low] = hashLanes(text, 0x811c9dc5, 0);
  return hex(high) + hex(low);
}

/** The two lanes of {@link hash}, from other starting values. */
export function hashLanes(text: string, highSeed: number, lowSeed: number): [high: number, low: number] {
  const { length } = text;
  let high = highSeed | 0;
  let low = lowSeed ^ length;
  for (let index = 0; index < length; index++) {
    const code = charCodeAt.call(text, index);
    high = Math.imul(high ^ code, 0x9e3779b1);
    high ^= high >>> 15;
    low = Math.imul(low ^ code, 0x85ebca6b);
    low ^= low >>> 13;
  }
  return [high, low];
}

function hex(lane: number): string {
  // `toString(16)` takes five times as long.
  let digits = "";
  for (let shift = 28; shift >= 0; shift -= 4) digits += "0123456789abcdef"[(lane >>> shift) & 15];
  return digits;
}
