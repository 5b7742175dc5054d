import { FeedError } from "@moonfeed/model";
import { detach } from "./detach.ts";

// V8 keeps a record of every `+=` and every match, far larger than a short piece of text. Millions exhaust the heap.
const ANYWHERE = /./gs;
export const PIECE = 65_536;
/** No text may grow longer than this. */
const MAX_TEXT_LENGTH = 2 ** 28;

/** Throws `LimitExceeded` if a text that is being built is too long. */
export function checkTextLength(length: number): void {
  if (length > MAX_TEXT_LENGTH) {
    throw new FeedError("LimitExceeded", `A text would grow to over ${MAX_TEXT_LENGTH} characters`);
  }
}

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
    checkTextLength(this.#joined.length + recent.length);
    this.#joined += detach(recent);
    return "";
  }
}

/** Converts a long text a piece at a time. Pieces part before a match of `boundary`, a global pattern of one character. */
export function inPieces(text: string, convert: (piece: string) => string, boundary = ANYWHERE): string {
  if (text.length <= PIECE) return convert(text);
  const pieces = new Pieces();
  for (let start = 0, end = 0; start < text.length; start = end) {
    boundary.lastIndex = start + PIECE;
    end = boundary.test(text) ? boundary.lastIndex - 1 : text.length;
    pieces.add(convert(text.slice(start, end)));
  }
  return pieces.take();
}
