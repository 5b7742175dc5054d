/** The most characters that are decoded at once. */
export const MAX_DENSE_LENGTH = 65_536;

/** Four bytes as a little-endian number. */
const LT = 0x3b746c26; // &lt;
const GT = 0x3b746726; // &gt;
const AMP = 0x706d6126; // &amp
const QUOT = 0x6f757126; // &quo

let codec: { encoder: TextEncoder; decoder: TextDecoder } | undefined;

/**
 * Decodes escaped HTML, which has a reference every few characters. Joining so many pieces of a string takes three
 * times as long as copying its bytes.
 */
export class DenseText {
  /** The escaped text is put in the second half of its bytes, and decoded into the first. */
  #view: DataView | null = null;
  /** The document is in a script that is slow to turn into bytes and back. */
  #isWide = false;

  /** `null` if the text has other references than those that escaping writes, and so has to be read with care. */
  decode(escaped: string): string | null {
    if (this.#isWide) return null;
    const room = escaped.length + (escaped.length >> 4);
    if (this.#view === null || this.#view.byteLength < 2 * room + 32)
      this.#view = new DataView(new ArrayBuffer(4 * room + 8192));
    const { buffer, byteLength } = this.#view;
    codec ??= { encoder: new TextEncoder(), decoder: new TextDecoder("utf-8", { ignoreBOM: true }) };
    const { written } = codec.encoder.encodeInto(escaped, new Uint8Array(buffer, byteLength / 2));
    this.#isWide = written > room;
    const length = this.#isWide ? -1 : unescapeBytes(this.#view, byteLength / 2, written);
    if (length < 0) return null;
    const text = codec.decoder.decode(new Uint8Array(buffer, 0, length));
    // Bytes cannot hold a lone surrogate.
    return written > escaped.length && text.includes("\ufffd") ? null : text;
  }
}

/** Writes the bytes from `start` on, decoded, to the start of the view. Returns their new length, or -1. */
function unescapeBytes(view: DataView, start: number, length: number): number {
  const end = start + length;
  let to = 0;
  let from = start;
  // What was there before must not complete a reference.
  view.setInt32(end, 0);
  while (from < end) {
    let word = view.getInt32(from, true);
    view.setInt32(to, word, true);
    // The lowest bit that is set here is the top one of the first byte that is an `&`.
    const zeroed = word ^ 0x26262626;
    const ampersands = (zeroed - 0x01010101) & ~zeroed & 0x80808080;
    if (ampersands === 0) {
      to += 4;
      from += 4;
      continue;
    }
    const before = (31 - Math.clz32(ampersands & -ampersands)) >> 3;
    to += before;
    from += before;
    word = view.getInt32(from, true);
    from += 4;
    let code = word === LT ? 60 : word === GT ? 62 : 0;
    if (code === 0) {
      if (word === AMP) code = 38;
      else if (word === QUOT) code = view.getUint8(from++) === 116 ? 34 : 0;
      else if ((word & 0xffff) === 0x2326) {
        // Quotes are often written as numbers, such as `&#34;` and `&#039;`.
        from -= 2;
        for (let digit = view.getUint8(from) - 48; digit >= 0 && digit <= 9 && code < 128; ) {
          code = code * 10 + digit;
          digit = view.getUint8(++from) - 48;
        }
      }
      if (code < 32 || code > 126 || view.getUint8(from++) !== 59) return -1;
    }
    view.setUint8(to++, code);
  }
  return to - (from - end);
}
