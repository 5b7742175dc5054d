import { codeAt, cut, findOrEnd, trim } from "./characters.ts";
import { SPACE } from "./elements.ts";
import { inPieces, Pieces } from "./pieces.ts";
import { collapse, decodeText, singleSpaced } from "./text.ts";

/** Lays text out in lines. Most lines are slices of the HTML, joined and never copied. */
export class TextLayout {
  readonly #line = new Pieces();
  readonly #text = new Pieces();
  readonly #html: string;
  /** The next `&` in the HTML, so that most text is not searched for one. */
  #ampersand = -1;
  #hasText = false;
  #hasPreformatted = false;
  #hasWords = false;
  /** The line has white space that has yet to be collapsed or trimmed. */
  #isRough = false;
  /** White space follows the last words. It is written only if more come. */
  #isSpaced = false;
  #gap = 0;
  #breaks = 0;

  constructor(html: string) {
    this.#html = html;
  }

  /** Adds the text that the HTML has from `start` to `end`. */
  addSource(start: number, end: number, preformatted: boolean): void {
    const html = this.#html;
    let from = start;
    let to = end;
    if (!preformatted) {
      while (from < to && codeAt(html, from) <= 32) from++;
      if (from > start) this.#isSpaced = true;
      if (from === to) return;
      while (codeAt(html, to - 1) <= 32) to--;
    }
    if (this.#ampersand < from) this.#ampersand = findOrEnd(html, "&", from);
    const text = this.#ampersand < to ? decodeText(cut(html, from, to)) : cut(html, from, to);
    // What is left to trim is rare, such as `&nbsp;`.
    if (preformatted || text === "" || trim(text) !== text) this.add(text);
    else this.#append(singleSpaced(text));
    this.#isSpaced = to < end;
  }

  /** Adds text with its white space as written. */
  add(text: string): void {
    this.#isRough = true;
    this.#append(text);
  }

  /** Ends the current line with at least this gap. The gaps of blocks overlap, but those of `br` add up. */
  separate(gap: number, preformatted: boolean, isBreak: boolean): void {
    if (this.#hasWords) this.#endLine(preformatted);
    if (isBreak) this.#breaks++;
    else if (gap > this.#gap) this.#gap = gap;
  }

  /** The text of the lines that have ended. */
  finish(): string {
    const text = this.#text.take();
    return this.#hasPreformatted ? text.trim() : text;
  }

  #append(text: string): void {
    if (this.#isSpaced && this.#hasWords) this.#line.add(" ");
    this.#line.add(text);
    this.#hasWords = true;
    this.#isSpaced = false;
  }

  #endLine(preformatted: boolean): void {
    const written = this.#line.take();
    const line = preformatted ? preformat(written) : this.#isRough ? collapse(written) : written;
    this.#hasWords = this.#isRough = false;
    if (line === "") return;
    const lines = Math.max(this.#gap - SPACE, this.#breaks);
    if (this.#hasText) this.#text.add(lines === 2 ? "\n\n" : lines === 0 ? " " : "\n".repeat(lines));
    this.#text.add(line);
    this.#hasText = true;
    this.#hasPreformatted ||= preformatted;
    this.#gap = this.#breaks = 0;
  }
}

/** In `pre`, a line break next to the edge of a block is part of that block's gap. */
function preformat(text: string): string {
  const lines = text.includes("\r") ? inPieces(text, (piece) => piece.replace(/\r\n?/g, "\n"), /[^\n]/g) : text;
  return lines.slice(lines[0] === "\n" ? 1 : 0, lines.endsWith("\n") ? -1 : undefined);
}
