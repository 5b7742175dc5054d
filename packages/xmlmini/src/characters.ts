import { Lookahead } from "./lookahead.ts";
import { inPieces } from "./pieces.ts";
import { type Fault, type References, withoutControl } from "./references.ts";
import type { Source } from "./source.ts";

const CONTROLS = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]/g;
/** V8 passes over one range of characters, eight at a step, twice as fast as it searches for those outside it. */
const ALLOWED_LINES = new RegExp(`(?:(?:${"[ -\ufffd]".repeat(8)})*[ -\ufffd]*[\\t\\n\\r]*){1,999}`, "y");
const LINE_ENDS = /\r\n?/g;
const HALF_A_LINE_END = /\r$/;
const ATTRIBUTE_SPACE = /\r\n|[\t\n\r]/g;

/** How many faults are noted in one item. No more could be listed, and a junk file has millions. */
export const MAX_FAULTS = 100;

/** Gives line ends one form (XML 1.0, section 2.11) and removes forbidden characters. */
export function normalize(text: string, mayHaveControls: boolean): string {
  const lines = text.includes("\r") ? replace(text, LINE_ENDS, "\n") : text;
  return mayHaveControls ? replace(lines, CONTROLS, withoutControl) : lines;
}

function replace(text: string, pattern: RegExp, by: string | typeof withoutControl): string {
  return inPieces(text, (piece) => piece.replace(pattern, by as string), HALF_A_LINE_END);
}

/** Reads the values in one stretch of a document. Each kind of work is done only where its character occurs. */
export class Characters {
  readonly lessThan: Lookahead;
  readonly cdataEnd: Lookahead;
  #text: string;
  #references: References;
  #fault: Fault;
  #ampersand: Lookahead;
  #carriageReturn: Lookahead;
  #lineFeed: Lookahead;
  #tab: Lookahead;
  /** The first forbidden character that has not been reported. */
  #control: number;
  /** Up to here, text has nothing to decode, change or report. */
  #plainEnd = 0;
  /** An index in the value that is being decoded, and the same place in the source. */
  #valueIndex = 0;
  #sourceIndex = 0;
  #valueHasReturns = false;

  constructor(source: Source, fault: Fault) {
    const { text } = source;
    this.#text = text;
    this.#references = source.document.references;
    this.#fault = fault;
    this.lessThan = new Lookahead(text, "<");
    this.cdataEnd = new Lookahead(text, "]]>");
    this.#ampersand = new Lookahead(text, "&");
    this.#carriageReturn = new Lookahead(text, "\r");
    this.#lineFeed = new Lookahead(text, "\n");
    this.#tab = new Lookahead(text, "\t");
    this.#control = this.#controlFrom(0);
    source.hasControls = this.#control < text.length;
  }

  /** The text between two tags. */
  text(start: number, end: number): string {
    return end <= this.#plainEnd ? this.#text.slice(start, end) : this.#unusualText(start, end);
  }

  /** Whether text that has just been read was taken exactly as it is written. */
  isPlain(start: number, end: number): boolean {
    return start === end || end <= this.#plainEnd;
  }

  /** Reports the faults in text that is not wanted. */
  check(start: number, end: number): void {
    if (end <= this.#plainEnd) return;
    if (this.#ampersand.from(start) < end || this.cdataEnd.from(start) < end) this.#unusualText(start, end);
  }

  #unusualText(start: number, end: number): string {
    const cdataEnd = this.cdataEnd.from(start);
    const ampersand = this.#ampersand.from(start);
    this.#plainEnd = Math.min(cdataEnd, ampersand, this.#carriageReturn.from(start), this.#control);
    if (cdataEnd < end) this.#fault('"]]>" stands outside a CDATA section', cdataEnd);
    if (ampersand >= end) return this.literal(start, end);
    // In place where it can be: V8 reads a slice through its parent, which costs a step for each character.
    const isClean = this.#control >= end && this.#carriageReturn.from(start) >= end;
    if (isClean) return this.#references.decode(this.#text, this.#fault, start, end);
    return this.#decode(this.literal(start, end), start, end);
  }

  /** Text in which `&` means nothing, as in CDATA. */
  literal(start: number, end: number): string {
    let value = this.#text.slice(start, end);
    if (this.#carriageReturn.from(start) < end) value = replace(value, LINE_ENDS, "\n");
    return this.#control < end ? replace(value, CONTROLS, withoutControl) : value;
  }

  /** An attribute's value, in which each line end or tab is a space (XML 1.0, section 3.3.3). */
  attribute(start: number, end: number): string {
    const hasBreak = this.#lineFeed.from(start) < end || this.#tab.from(start) < end;
    if (end <= this.#plainEnd && !hasBreak) return this.#text.slice(start, end);
    let value = this.literal(start, end);
    if (hasBreak || this.#carriageReturn.from(start) < end) value = replace(value, ATTRIBUTE_SPACE, " ");
    return this.#ampersand.from(start) < end ? this.#decode(value, start, end) : value;
  }

  /** Reports the forbidden characters before `end`. */
  reportControls(end: number): void {
    for (let count = 1; this.#control < end; count++) {
      const code = this.#text.charCodeAt(this.#control).toString(16).toUpperCase().padStart(4, "0");
      this.#fault(`XML does not allow the character U+${code}`, this.#control);
      this.#control = this.#controlFrom(count < MAX_FAULTS ? this.#control + 1 : end);
    }
  }

  #controlFrom(index: number): number {
    let at = index;
    ALLOWED_LINES.lastIndex = at;
    while (ALLOWED_LINES.test(this.#text)) {
      if (ALLOWED_LINES.lastIndex === at) return at;
      at = ALLOWED_LINES.lastIndex;
    }
    // JavaScriptCore gives up on a line of tens of millions of characters.
    CONTROLS.lastIndex = at;
    return CONTROLS.test(this.#text) ? CONTROLS.lastIndex - 1 : this.#text.length;
  }

  #decode(value: string, start: number, end: number): string {
    this.#sourceIndex = start;
    this.#valueHasReturns = this.#carriageReturn.from(start) < end;
    this.#valueIndex = 0;
    return this.#references.decode(value, this.#faultInValue);
  }

  /** Finds a fault's place in the source, where each CR LF is one character longer than in the value. */
  #faultInValue: Fault = (message, index) => {
    if (!this.#valueHasReturns) return this.#fault(message, this.#sourceIndex + index);
    for (; this.#valueIndex < index; this.#valueIndex++) {
      this.#sourceIndex += this.#text.startsWith("\r\n", this.#sourceIndex) ? 2 : 1;
    }
    this.#fault(message, this.#sourceIndex);
  };
}
