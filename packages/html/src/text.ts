import { decodeHTML } from "entities/decode";
import { cut, find, findOrEnd, matchEnd } from "./characters.ts";
import { SPACE } from "./elements.ts";
import { inPieces, Pieces } from "./pieces.ts";

const CONTROLS = /[\0-\b\v\x0e-\x1f]/g;
// V8 passes over one range of characters, eight at a step, several times as fast as it searches for those outside it.
const PRINTABLE = `(?:${"[ -\\uffff]".repeat(8)})*[ -\\uffff]*`;
const LINE = new RegExp(PRINTABLE, "y");
const LINES = new RegExp(`(?:${PRINTABLE}[\\t\\n\\f\\r]*){1,99}`, "y");
// Two searches that pass over lone spaces are quicker than one that stops to look at each.
const BREAKS = /[\t-\r][\t-\r ]*/g;
// biome-ignore lint/complexity/noAdjacentSpacesInRegex: V8 compares two literal characters at once.
const SPACES = /  +/g;
const AMPERSAND = /&/g;
const VISIBLE = /\S/g;

/** Removes the C0 control characters that are not white space. */
export function withoutControls(text: string): string {
  const { length } = text;
  for (let at = 0, end = 0; end < length; at = end) {
    end = matchEnd(LINES, text, at);
    if (end === at) return inPieces(text, (piece) => piece.replace(CONTROLS, ""));
  }
  return text;
}

/** Converts a text a piece at a time, and never parts it within an entity. */
export function byEntities(text: string, convert: (text: string) => string): string {
  return inPieces(text, convert, AMPERSAND);
}

/** Applies a decoder of entities to text that may have some. Numeric ones can spell controls, which are removed. */
export function decodeText(text: string, decode: (text: string) => string = decodeHTML): string {
  const first = find(text, "&", 0);
  if (first < 0) return text;
  const decoded = byEntities(text, decode);
  return find(text, "&#", first) < 0 ? decoded : withoutControls(decoded);
}

/** Collapses and trims white space. */
export function collapse(text: string): string {
  const trimmed = text.trim();
  return trimmed && inPieces(trimmed, withSingleSpaces, VISIBLE);
}

function withSingleSpaces(text: string): string {
  const line = matchEnd(LINE, text, 0) === text.length ? text : text.replace(BREAKS, " ");
  return matchEnd(SPACES, line, 0) ? line.replace(SPACES, " ") : line;
}

/** In `pre`, a line break next to the edge of a block is part of that block's gap. */
function preformat(text: string): string {
  const lines = text.includes("\r") ? inPieces(text, (piece) => piece.replace(/\r\n?/g, "\n"), /[^\n]/g) : text;
  return lines.slice(lines[0] === "\n" ? 1 : 0, lines.endsWith("\n") ? -1 : undefined);
}

/** Lays text out in lines. White space is collapsed once for a line, not once for each of its pieces. */
export class TextLayout {
  /** The text of the current line, with its white space as written. */
  readonly line = new Pieces();
  readonly #text = new Pieces();
  readonly #html: string;
  /** The next `&` in the HTML, so that most text is not searched for one. */
  #ampersand = -1;
  #hasText = false;
  #gap = 0;
  #breaks = 0;

  constructor(html: string) {
    this.#html = html;
  }

  /** Adds the text that the HTML has from `start` to `end`. */
  addSource(start: number, end: number): void {
    if (this.#ampersand < start) this.#ampersand = findOrEnd(this.#html, "&", start);
    const written = cut(this.#html, start, end);
    this.line.add(this.#ampersand < end ? decodeText(written) : written);
  }

  /** Ends the current line with at least this gap. The gaps of blocks overlap, but those of `br` add up. */
  separate(gap: number, preformatted: boolean, isBreak: boolean): void {
    const written = this.line.take();
    const line = written && (preformatted ? preformat(written) : collapse(written));
    if (line) {
      const lines = Math.max(this.#gap - SPACE, this.#breaks);
      this.#text.add(this.#hasText ? (lines ? "\n".repeat(lines) : " ") + line : line);
      this.#hasText = true;
      this.#gap = this.#breaks = 0;
    }
    if (isBreak) this.#breaks++;
    else if (gap > this.#gap) this.#gap = gap;
  }

  /** The text of the lines that have ended. */
  finish(): string {
    return this.#text.take().trim();
  }
}
