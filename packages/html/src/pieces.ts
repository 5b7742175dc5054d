import { FeedError } from "@moonfeed/model";
import { lengthOf } from "./characters.ts";

// V8 keeps a record of every `+=` and every match, far larger than a short piece of text. Millions exhaust the heap.
const PIECE = 65_536;
const MAX_LENGTH = 2 ** 28;

/** A string that is built from many parts, in memory that is proportional to its length. */
export class Pieces {
  #joined = "";
  #recent = "";

  /** Appends text. */
  add(text: string): void {
    const recent = this.#recent + text;
    this.#recent = recent.length > PIECE ? this.#join(recent) : recent;
  }

  /** Returns the string, and starts an empty one. */
  take(): string {
    const text = this.#joined + this.#recent;
    this.#joined = this.#recent = "";
    return text;
  }

  #join(recent: string): string {
    if (this.#joined.length + recent.length > MAX_LENGTH) {
      throw new FeedError("LimitExceeded", `HTML would grow to over ${MAX_LENGTH} characters`);
    }
    // Slicing copies the parts into one.
    this.#joined += ` ${recent}`.slice(1);
    return "";
  }
}

/** Converts a long text a piece at a time. Pieces part before a match of `boundary`, a global pattern of one character. */
export function inPieces(text: string, convert: (piece: string) => string, boundary = /[\s\S]/g): string {
  if (lengthOf(text) <= PIECE) return convert(text);
  const pieces = new Pieces();
  for (let start = 0, end = 0; start < text.length; start = end) {
    boundary.lastIndex = start + PIECE;
    end = boundary.test(text) ? boundary.lastIndex - 1 : text.length;
    pieces.add(convert(text.slice(start, end)));
  }
  return pieces.take();
}
