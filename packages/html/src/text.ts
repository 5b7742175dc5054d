import { decodeHTML } from "entities/decode";
import { LINE, SPACE } from "./elements.ts";

const CONTROLS = /[\0-\b\v\x0e-\x1f]/g;
// Two searches that pass over lone spaces are quicker than one that stops to look at each.
const BREAKS = /[\t-\r][\t-\r ]*/g;
// biome-ignore lint/complexity/noAdjacentSpacesInRegex: V8 compares two literal characters at once.
const SPACES = /  +/g;

/** Removes the C0 control characters that are not white space. */
export function withoutControls(text: string): string {
  return text.replace(CONTROLS, "");
}

/** Applies a decoder of entities to text that may have some. Numeric ones can spell controls, which are removed. */
export function decodeText(text: string, decode: (text: string) => string = decodeHTML): string {
  if (!text.includes("&")) return text;
  return text.includes("&#") ? withoutControls(decode(text)) : decode(text);
}

/** Collapses and trims white space. */
export function collapse(text: string): string {
  return text.trim().replace(BREAKS, " ").replace(SPACES, " ");
}

/** Lays text out in lines. White space is collapsed once for a line, not once for each of its pieces. */
export class TextLayout {
  /** The text of the current line, with its white space as written. */
  line = "";
  #text = "";
  #gap = 0;
  #breaks = 0;

  /** Ends the current line with at least this gap. The gaps of blocks overlap, but those of `br` add up. */
  separate(gap: number, preformatted: boolean, isBreak = false): void {
    // In `pre`, a line break next to the edge of a block is part of that block's gap.
    const line =
      this.line && (preformatted ? this.line.replace(/\r\n?/g, "\n").replace(/^\n|\n$/g, "") : collapse(this.line));
    this.line = "";
    if (line) {
      const lines = Math.max(this.#gap - SPACE, this.#breaks);
      this.#text += this.#text && (lines ? "\n".repeat(lines) : " ");
      this.#text += line;
      this.#gap = this.#breaks = 0;
    }
    if (isBreak) this.#breaks++;
    else if (gap > this.#gap) this.#gap = gap;
  }

  /** All of the text. */
  finish(preformatted: boolean): string {
    this.separate(LINE, preformatted);
    return this.#text.trim();
  }
}
