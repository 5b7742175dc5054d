import { standsAt } from "../bytes/search.ts";
import { countCharacters, skipCharacters, textIn } from "../bytes/utf8.ts";
import { inPieces } from "../text/pieces.ts";
import { normalize } from "./normalize.ts";
import type { Fault } from "./references.ts";
import type { Source } from "./source.ts";

/** How many faults are noted in one item. No more could be listed, and a junk file has millions. */
export const MAX_FAULTS = 100;

/** Reads text the general way, as a string, and reports its faults. */
export class Characters {
  readonly #source: Source;
  readonly #fault: Fault;
  /** What has been read the general way and has not been searched for forbidden characters. */
  #uncheckedStart = 0;
  #uncheckedEnd = 0;

  constructor(source: Source, fault: Fault) {
    this.#source = source;
    this.#fault = fault;
  }

  /** The text between two tags. */
  text(start: number, end: number): string {
    const { bytes } = this.#source;
    const written = textIn(bytes, start, end);
    const cdataEnd = written.indexOf("]]>");
    if (cdataEnd >= 0) this.#fault('"]]>" stands outside a CDATA section', skipCharacters(bytes, start, cdataEnd));
    return this.#decode(normalize(written, true), start);
  }

  /** Text in which `&` means nothing, as in CDATA. */
  literal(start: number, end: number): string {
    return normalize(textIn(this.#source.bytes, start, end), true);
  }

  /** An attribute's value, in which each line end or tab is a space (XML 1.0, section 3.3.3). */
  attribute(start: number, end: number): string {
    const value = inPieces(this.literal(start, end), (piece) => piece.replace(/[\t\n]/g, " "));
    return this.#decode(value, start);
  }

  /** Notes a part that may hold forbidden characters. Regular markup has none. */
  checkLater(start: number, end: number): void {
    if (this.#uncheckedStart >= this.#uncheckedEnd) this.#uncheckedStart = Math.max(start, this.#uncheckedStart);
    this.#uncheckedEnd = end;
  }

  /** Reports the forbidden characters before `end`. */
  reportControls(end: number): void {
    const { bytes } = this.#source;
    const stop = Math.min(end, this.#uncheckedEnd);
    for (let at = this.#uncheckedStart, count = 0; at < stop && count < MAX_FAULTS; at++) {
      let code = bytes[at] as number;
      if (code === 0xef && bytes[at + 1] === 0xbf && (bytes[at + 2] as number) >= 0xbe) {
        code = 0xff40 + (bytes[at + 2] as number);
      } else if (code >= 32 || code === 9 || code === 10 || code === 13) continue;
      count++;
      this.#source.hasControls = true;
      this.#fault(`XML does not allow the character U+${code.toString(16).toUpperCase().padStart(4, "0")}`, at);
    }
    this.#uncheckedStart = end;
  }

  /** A fault's place in the value is turned into its place in the source, where each CR LF is one character longer. */
  #decode(value: string, start: number): string {
    const { bytes, references } = this.#source;
    let passed = 0;
    let at = start;
    return references.decode(value, (message, index) => {
      while (passed < index) {
        const next = standsAt(bytes, "\r\n", at) ? at + 2 : skipCharacters(bytes, at, 1);
        passed += bytes[at] === 13 ? 1 : countCharacters(bytes, at, next);
        at = next;
      }
      this.#fault(message, at);
    });
  }
}
