import { concatenate, findText } from "../bytes/search.ts";
import { countCharacters, encodeUtf8 } from "../bytes/utf8.ts";

/** An unfinished unit of fewer characters than this is scanned again at every chunk. */
const SHORT_UNIT = 512;
/** How often a unit is scanned again because its end tag seemed to arrive. After that, it must double in length. */
const MAX_HOPEFUL_SCANS = 4;

export const NO_BYTES = /* @__PURE__ */ new Uint8Array(0);

/** The chunks that have not been scanned, and when it is worth scanning them. That keeps the total work linear. */
export class PendingChunks {
  #chunks: Uint8Array[] = [];
  /** The first half of a surrogate pair that a string ended with. */
  #half = "";
  /** The length of the unfinished unit with the chunks, and the length at which it is scanned again. */
  #length = 0;
  #dueLength = 0;
  #endTag = "";
  /** What may be the start of `#endTag`. */
  #lastBytes: Uint8Array = NO_BYTES;
  #hopefulScans = 0;

  /** Adds a chunk, and returns whether to scan now. If not, its bytes have been copied. */
  add(chunk: string | Uint8Array, isLast: boolean): boolean {
    const bytes = this.#bytesOf(chunk, isLast);
    if (bytes.length === 0) return isLast;
    this.#length += bytes.length;
    const isDue = isLast || this.#length >= this.#dueLength || this.#mayEndUnit(bytes);
    this.#chunks.push(isDue ? bytes : bytes.slice());
    return isDue;
  }

  /** `rest` and the chunks in one piece. That is new memory, unless it `mayShare` that of a lone chunk. */
  after(rest: Uint8Array, mayShare: boolean): Uint8Array {
    const [first] = this.#chunks;
    const isAlone = first !== undefined && rest.length === 0 && this.#chunks.length === 1;
    return mayShare && isAlone ? first : concatenate([rest, ...this.#chunks]);
  }

  clear(): void {
    this.#chunks = [];
  }

  /** Notes that a unit has ended. */
  settle(): void {
    this.#hopefulScans = 0;
  }

  /** Waits for the end of an unfinished unit: until its end tag seems to arrive, or it has doubled or passed `limit`. */
  awaitEnd(unit: Uint8Array, name: string | undefined, limit: number): void {
    const { length } = unit;
    // Past the limit in bytes, it may still be under it in characters.
    const most = length > limit ? length + (length >> 2) : limit + 1;
    this.#length = length;
    this.#dueLength =
      length < 3 * SHORT_UNIT && countCharacters(unit, 0, length) < SHORT_UNIT
        ? 0
        : Math.min(length * 2 + 16_384, most);
    // Only its last ASCII characters are looked for.
    this.#endTag = name === undefined ? "><" : `</${name}>`.slice(-64).replace(/.*[^ -~]/, "");
    this.#keepEnd(unit);
  }

  #bytesOf(chunk: string | Uint8Array, isLast: boolean): Uint8Array {
    if (typeof chunk !== "string") {
      // A `Buffer` has methods of its own: its `slice` does not copy.
      const bytes = new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.length);
      return this.#half === "" ? bytes : concatenate([this.#bytesOf("", true), bytes]);
    }
    const text = this.#half + chunk;
    this.#half = !isLast && text.charCodeAt(text.length - 1) >> 10 === 0x36 ? text.slice(-1) : "";
    return encodeUtf8(this.#half === "" ? text : text.slice(0, -1));
  }

  #mayEndUnit(chunk: Uint8Array): boolean {
    if (this.#hopefulScans >= MAX_HOPEFUL_SCANS) return false;
    const recent = concatenate([this.#lastBytes, chunk]);
    this.#keepEnd(recent);
    if (findText(recent, this.#endTag, 0) === recent.length) return false;
    this.#hopefulScans++;
    return true;
  }

  #keepEnd(bytes: Uint8Array): void {
    this.#lastBytes = bytes.subarray(Math.max(0, bytes.length + 1 - this.#endTag.length));
  }
}
