import { FeedError } from "@moonfeed/model";
import { concatenate, decodeUtf8 } from "@moonfeed/xmlmini/internal";
import { isUtf8 } from "#encodings";
import { describeConflict, findLabels, isNameOf, type Label, openDecoder } from "./encoding/labels.ts";
import { newTextDecoder } from "./encoding/text-decoder.ts";
import type { Settings } from "./options.ts";
import { quote } from "./quote.ts";

const NO_BYTES = new Uint8Array(0);
const MULTI_BYTE = /^(utf|gb|big5|euc|shift|iso-2022)/;

/** Turns a document's bytes into text, chunk by chunk, by the first label that it has. It never guesses. */
export class Decoder {
  /** What was wrong with the last chunk, and where in its text. Only the first misfit of a document is given. */
  fault: { message: string; index: number } | null = null;
  #settings: Pick<Settings, "encoding" | "contentType">;
  #decoder: TextDecoder | null = null;
  /** Tells bytes that do not fit from a U+FFFD that the publisher really wrote. */
  #checker: TextDecoder | null = null;
  #hasMisfit = false;
  #label = "";
  #held: Uint8Array = NO_BYTES;
  #conflicts: string[] = [];
  /** Under a one-byte label, for as long as the bytes are well-formed UTF-8 too. */
  #asUtf8: { label: Label; hasMultiByte: boolean } | null = null;

  constructor(settings: Pick<Settings, "encoding" | "contentType">) {
    this.#settings = settings;
  }

  /** The name of the encoding, once a chunk has shown it. */
  get encoding(): string | null {
    return this.#decoder?.encoding ?? null;
  }

  /** What speaks against the label that was used, in the bytes so far. */
  get conflicts(): string[] {
    if (!this.#asUtf8?.hasMultiByte) return this.#conflicts;
    return [...this.#conflicts, describeConflict(this.#asUtf8.label, "the bytes are well-formed UTF-8")];
  }

  /** The text of the next chunk. A byte order mark is left in. */
  decode(chunk: Uint8Array, isLast: boolean): string {
    return this.#toText(this.#take(chunk, isLast), isLast);
  }

  /** As {@link decode}, but that well-formed UTF-8 stays as it is. */
  read(chunk: Uint8Array, isLast: boolean): string | Uint8Array {
    const bytes = this.#take(chunk, isLast);
    return this.encoding === "utf-8" && isUtf8(bytes) ? bytes : this.#toText(bytes, isLast);
  }

  /** The bytes that can be decoded now. */
  #take(chunk: Uint8Array, isLast: boolean): Uint8Array {
    const bytes = this.#held.length === 0 ? chunk : concatenate([this.#held, chunk]);
    this.fault = null;
    this.#decoder ??= this.#choose(bytes, isLast);
    // UTF-8 is read a chunk at a time, so a cut character is held back.
    const mayBeCut = !isLast && (this.encoding === "utf-8" || this.#asUtf8 !== null);
    const end = this.#decoder === null ? 0 : mayBeCut ? endOfWholeCharacters(bytes) : bytes.length;
    this.#held = end === bytes.length ? NO_BYTES : new Uint8Array(bytes.subarray(end));
    return end === bytes.length ? bytes : bytes.subarray(0, end);
  }

  #toText(bytes: Uint8Array, isLast: boolean): string {
    const decoder = this.#decoder;
    if (decoder === null) return "";
    const isWhole = decoder.encoding === "utf-8";
    this.#checkForUtf8(bytes, isLast);

    const run = (by: TextDecoder) =>
      isWhole ? by.decode(bytes) : by.decode(bytes, { stream: true }) + (isLast ? by.decode() : "");
    const text = run(decoder);
    const index = this.#hasMisfit ? -1 : text.indexOf("\ufffd");
    // In other encodings the checker must see every chunk but the last, since a character may go on in the next.
    if (this.#hasMisfit || (index < 0 && (isWhole || isLast))) return text;
    if (!(isWhole ? isUtf8(bytes) : this.#fits(decoder.encoding, run))) {
      this.#hasMisfit = true;
      const message = `Some bytes are not valid ${this.#label}. If the feed is in another encoding, name it with the "encoding" option`;
      this.fault ??= { message, index: Math.max(index, 0) };
    }
    return text;
  }

  #fits(encoding: string, run: (decoder: TextDecoder) => string): boolean {
    try {
      this.#checker ??= newTextDecoder(encoding, { fatal: true });
      run(this.#checker);
      return true;
    } catch {
      return false;
    }
  }

  /** Returns `null` while too little has arrived to tell. */
  #choose(bytes: Uint8Array, isLast: boolean): TextDecoder | null {
    const { encoding, contentType } = this.#settings;
    if (encoding !== null) return this.#open(encoding) ?? refuse(encoding);
    const labels = findLabels(bytes, contentType, isLast);
    if (labels === null) return null;
    for (const [index, label] of labels.entries()) {
      const decoder = this.#open(label.name);
      if (decoder === null) {
        if (label.source === "byte order mark") refuse(label.name);
        this.fault ??= { message: `${unknown(label.name)}. Name the right one with the "encoding" option`, index: 0 };
        continue;
      }
      for (const other of labels.slice(index + 1)) {
        if (isNameOf(decoder.encoding, other)) continue;
        this.#conflicts.push(describeConflict(label, `the ${other.source} says ${quote(other.name)}`));
      }
      if (!MULTI_BYTE.test(decoder.encoding)) {
        this.#asUtf8 = { label, hasMultiByte: false };
      }
      return decoder;
    }
    return this.#open("UTF-8");
  }

  #open(label: string): TextDecoder | null {
    this.#label = label;
    return openDecoder(label);
  }

  /** Nearly any bytes fit a one-byte encoding, so no misfit would show that such a label is wrong. */
  #checkForUtf8(bytes: Uint8Array, isLast: boolean): void {
    if (this.#asUtf8 === null) return;
    // A download may end inside a character.
    const whole = isLast ? bytes.subarray(0, endOfWholeCharacters(bytes)) : bytes;
    if (!isUtf8(whole)) this.#asUtf8 = null;
    else this.#asUtf8.hasMultiByte ||= decodeUtf8(whole).length < whole.length;
  }
}

/** Leaves out a last multi-byte character, which may go on in the next chunk. */
function endOfWholeCharacters(bytes: Uint8Array): number {
  for (let index = bytes.length - 1; index >= Math.max(0, bytes.length - 3); index--) {
    const byte = bytes[index] as number;
    if (byte < 0x80) break;
    if (byte >= 0xc0) return index;
  }
  return bytes.length;
}

function unknown(label: string): string {
  return `The encoding ${quote(label)} is not supported`;
}

function refuse(label: string): never {
  throw new FeedError("InvalidEncoding", unknown(label));
}
