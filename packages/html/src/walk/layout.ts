import {
  inPieces,
  readUsualReference,
  spaceLength,
  trimmedEnd,
  usualReference,
  writeCharacter,
} from "@moonfeed/xmlmini/internal";
import { SPACE } from "../elements.ts";
import { collapse, decodeText } from "../text.ts";
import { input, plainText } from "./buffers.ts";
import { bytesBefore, markWordsEnd } from "./words.ts";

const AMPERSAND = 38;
const LESS_THAN = 60;
const NO_BREAK_SPACE = 0xa0;
/** `nbsp` as a word. */
const NBSP = 0x7073626e;

/** Lays the input's text out in lines. */
export class TextLayout {
  /** Where the words of the current line start, and the gap before them; -1 while it has none. */
  #lineStart = -1;
  #gapStart = 0;
  #hasPreformatted = false;
  /** The line has white space that has yet to be collapsed. */
  #isRough = false;
  /** White space follows the last words. It is written only if more come. */
  #isSpaced = false;
  #gap = 0;
  #breaks = 0;

  constructor() {
    plainText.reserve(0);
  }

  /** Adds the input's text from `start` to the next `<`. */
  addSource(start: number, preformatted: boolean): void {
    for (let at = start; ; ) {
      const code = input.bytes[at] as number;
      if (code === LESS_THAN || code === 0) return;
      if (code === AMPERSAND) at = this.#addEntity(at, preformatted);
      else if (preformatted) at = this.#copyAsWritten(at);
      else if (code <= 32) {
        this.#isSpaced = true;
        at++;
      } else if (code > 0xc0 && this.#lineStart < 0 && spaceLength(input.bytes, at) > 0)
        at += spaceLength(input.bytes, at);
      else at = this.#copyWords(at);
    }
  }

  /** Adds text with its white space as written. */
  add(text: string): void {
    this.#startWord();
    this.#isRough = true;
    plainText.add(text);
  }

  /** Adds one character, such as a `<` that starts no tag. */
  addCharacter(code: number, preformatted: boolean): void {
    if (code <= 32 && !preformatted) this.#isSpaced = true;
    else if (code !== NO_BREAK_SPACE || preformatted || this.#lineStart >= 0) {
      // Other white space is rare, and is trimmed when the line ends.
      this.#isRough ||= preformatted || (code > 0x1000 && this.#lineStart < 0);
      this.#startWord();
      plainText.length = writeCharacter(plainText.bytes, plainText.length, code);
    }
  }

  /** Ends the current line with at least this gap. The gaps of blocks overlap, but those of `br` add up. */
  separate(gap: number, preformatted: boolean, isBreak: boolean): void {
    if (this.#lineStart >= 0) this.#endLine(preformatted);
    if (isBreak) this.#breaks++;
    else if (gap > this.#gap) this.#gap = gap;
  }

  /** The text of the lines that have ended. */
  finish(): string {
    return this.#hasPreformatted ? plainText.trimmedText() : plainText.text(0, plainText.length);
  }

  /** Writes the space or the gap that is owed before more words. */
  #startWord(): void {
    if (this.#lineStart < 0) {
      this.#gapStart = plainText.length;
      // The gap gets its room now, and is written once the line is known to have words.
      if (plainText.length > 0) plainText.length += Math.max(this.#gap - SPACE, this.#breaks, 1);
      this.#lineStart = plainText.length;
    } else if (this.#isSpaced) plainText.bytes[plainText.length++] = 32;
    this.#isSpaced = false;
  }

  /** Copies words and the lone spaces between them, up to a `<`, an `&` or other white space. */
  #copyWords(start: number): number {
    this.#startWord();
    const shift = (plainText.length - start) | 0;
    for (let at = start | 0; ; at = (at + 4) | 0) {
      const word = input.words.getInt32(at, true);
      plainText.words.setInt32((at + shift) | 0, word, true);
      const marks = markWordsEnd(word, input.words.getInt32((at + 1) | 0, true));
      if (marks === 0) continue;
      const end = at + bytesBefore(marks);
      this.#isSpaced = input.bytes[end - 1] === 32;
      plainText.length = end + shift - (this.#isSpaced ? 1 : 0);
      return end;
    }
  }

  /** Copies up to a `<`, an `&` or the end. */
  #copyAsWritten(start: number): number {
    this.#startWord();
    this.#isRough = true;
    for (let at = start; ; at++) {
      const code = input.bytes[at] as number;
      if (code === LESS_THAN || code === AMPERSAND || code === 0) return at;
      plainText.bytes[plainText.length++] = code;
    }
  }

  #addEntity(start: number, preformatted: boolean): number {
    if (input.words.getInt32(start + 1, true) === NBSP && input.bytes[start + 5] === 59) {
      this.addCharacter(NO_BREAK_SPACE, preformatted);
      return start + 6;
    }
    let end = readUsualReference(input.words, start);
    if (end > start) {
      this.addCharacter(usualReference.code, preformatted);
      return end;
    }
    end += input.bytes[start + 1] === 35 ? 2 : 1;
    while (isAlphanumeric(input.bytes[end] as number)) end++;
    if (input.bytes[end] === 59) end++;
    const decoded = end === start + 1 ? "&" : decodeText(input.text(start, end));
    // A few entities are longer as characters.
    plainText.reserve(8);
    for (const character of decoded) this.addCharacter(character.codePointAt(0) as number, preformatted);
    return end;
  }

  #endLine(preformatted: boolean): void {
    const start = this.#lineStart;
    if (preformatted || this.#isRough) {
      const written = plainText.text(start, plainText.length);
      plainText.length = start;
      plainText.add(preformatted ? preformat(written) : collapse(written));
    } else plainText.length = trimmedEnd(plainText.bytes, start, plainText.length);
    this.#lineStart = -1;
    this.#isRough = false;
    if (plainText.length === start) plainText.length = this.#gapStart;
    else {
      const blank = this.#gap > SPACE || this.#breaks > 0 ? 10 : 32;
      for (let at = this.#gapStart; at < start; at++) plainText.bytes[at] = blank;
      this.#hasPreformatted ||= preformatted;
      this.#gap = this.#breaks = 0;
    }
  }
}

function isAlphanumeric(code: number): boolean {
  return (code >= 48 && code <= 57) || ((code | 32) >= 97 && (code | 32) <= 122);
}

/** In `pre`, a line break next to the edge of a block is part of that block's gap. */
function preformat(text: string): string {
  const lines = text.includes("\r") ? inPieces(text, (piece) => piece.replace(/\r\n?/g, "\n"), /[^\n]/g) : text;
  return lines.slice(lines[0] === "\n" ? 1 : 0, lines.endsWith("\n") ? -1 : undefined);
}
